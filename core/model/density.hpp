#pragma once

#include <memory>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine {

namespace fitting {
class MixtureMass;
}

/// A model made ready for evaluation. It refers to the histogram's axes, which must outlive it.
///
/// No row lies off the grid, so a model in rows is scaled to expect all its rows on it, whatever
/// bounds it was fitted with.
class Density {
 public:
  Density(const Histogram& histogram, const Model& model);

  /// ln P(cell). Finite however far the cell lies from the model.
  [[nodiscard]] double log_probability(const Cell& cell) const;

  /// N P(cell) for a model in rows, and 2^(N P(cell)) - 1 for one in log heights.
  [[nodiscard]] double expected_rows(const Cell& cell) const;

 private:
  const Histogram* histogram_;
  Weighting weighting_;
  double total_;
  /// The mean volume of a cell under the model.
  double mean_volume_ = 1;
  /// Holds scratch space, so copies must stay on one thread.
  std::shared_ptr<fitting::MixtureMass> masses_;
};

}  // namespace eaglemine
