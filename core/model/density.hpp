#pragma once

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine {

/// A model made ready for evaluation. It refers to the histogram, which must outlive it.
class Density {
 public:
  Density(const Histogram& histogram, const Model& model);

  /// ln P(cell). Finite however far the cell lies from the model.
  [[nodiscard]] double log_probability(const Cell& cell) const;

  /// N P(cell) for a model in rows, and 2^(N P(cell)) - 1 for one in log heights.
  [[nodiscard]] double expected_rows(const Cell& cell) const;
};

}  // namespace eaglemine
