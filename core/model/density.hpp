#pragma once

#include <memory>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine {

/// A model made ready for evaluation. It refers to the histogram's axes, which must outlive it.
///
/// No row lies off the grid, so a model in rows is scaled to expect all its rows on it, even if it
/// was fitted without bounds.
class Density {
 public:
  Density(const Histogram& histogram, const Model& model);

  /// ln P(cell). Finite however far the cell lies from the model, and outside its bounds.
  [[nodiscard]] double log_probability(const Cell& cell) const;

  /// N P(cell) for a model in rows, and 2^(N P(cell)) - 1 for one in log heights.
  /// It is 0, at next to no cost, outside the bounds and over 8 sigma from every Gaussian.
  [[nodiscard]] double expected_rows(const Cell& cell) const;

 private:
  struct State;

  /// Holds scratch space, so copies must stay on one thread.
  std::shared_ptr<State> state_;
};

}  // namespace eaglemine
