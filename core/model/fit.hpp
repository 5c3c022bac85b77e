#pragma once

#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"
#include "core/settings.hpp"

namespace eaglemine {

struct FitRule {
  /// What the weights stand for. With `rows`, P(b) allows for the bin's volume.
  Weighting weighting = Weighting::rows;
  /// Per axis, the edges of bins; infinite where nothing is cut off. Empty lists cut nothing off.
  std::vector<double> lower;
  std::vector<double> upper;
  int components = 1;
  /// Take up to `components` Gaussians: as many as shorten the description.
  bool choose_components = false;
  /// Fit a mixture as if it had no bounds, and truncate it afterwards, as the original does.
  bool truncate_after_fit = false;
};

/// The rule for one Gaussian under `settings`: its weighting, and the bounds of its truncation.
[[nodiscard]] FitRule fit_rule(const Histogram& histogram, const Settings& settings);

/// The weight of each of `bins`: its rows h, or log2(1 + h).
[[nodiscard]] std::vector<double> bin_weights(const Histogram& histogram,
                                              std::span<const BinIndex> bins, Weighting weighting);

/// Maximises the sum of weights[i] * ln P(bins[i]) over mixtures of discretised, truncated
/// Gaussians. Weights may be fractional or 0; their sum must be above 0. Bins outside the
/// bounds are left out or, if all lie there, the bounds are.
[[nodiscard]] Model fit_model(const Histogram& histogram, std::span<const BinIndex> bins,
                              std::span<const double> weights, const FitRule& rule);

}  // namespace eaglemine
