#pragma once

#include <vector>

#include "core/settings.hpp"

namespace eaglemine {

/// One Gaussian of a mixture, in bin units.
struct Component {
  double share = 1;
  std::vector<double> mean;
  /// F x F, row by row.
  std::vector<double> covariance;
};

/// A mixture of discretised Gaussians, truncated to a box.
struct Model {
  std::vector<Component> components;
  /// Per axis, in bin units; infinite where nothing is cut off.
  std::vector<double> lower;
  std::vector<double> upper;
  /// What the fit weighted bins by, and the sum of those weights.
  Weighting weighting = Weighting::rows;
  double total = 0;
  double negative_log_likelihood = 0;
  int iterations = 0;
  bool converged = false;
};

/// The outcome of a goodness-of-fit test: that of its worst part, where it has several.
struct TestOutcome {
  double statistic = 0;
  double p_value = 1;
  bool passed = true;
};

}  // namespace eaglemine
