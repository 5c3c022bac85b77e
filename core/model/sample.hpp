#pragma once

#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/fit.hpp"
#include "core/model/gaussian.hpp"

namespace eaglemine::fitting {

/// What a mixture is fitted to.
struct Sample {
  int features = 0;
  Weighting weighting = Weighting::rows;
  Bounds bounds;
  std::vector<Vector> centres;
  std::vector<double> weights;
  /// How many bins of the island each one stands for; its weight is that of them all.
  std::vector<double> repeats;
  double total = 0;
};

/// A bin that is twice as wide holds twice the rows at the same density, so its rows weigh half.
[[nodiscard]] Sample make_sample(const Histogram& histogram, std::span<const BinIndex> bins,
                                 std::span<const double> weights, const FitRule& rule);

/// Enough of the bins to grow a mixture on. They are picked at even steps, with chances that follow
/// the root of the weight so that the tails stay in.
[[nodiscard]] Sample thin(const Sample& sample);

}  // namespace eaglemine::fitting
