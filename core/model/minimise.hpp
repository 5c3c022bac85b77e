#pragma once

#include <Eigen/Core>
#include <functional>

namespace eaglemine::fitting {

/// Returns the value at a point and writes its gradient. Infinity marks a forbidden point.
using Objective = std::function<double(const Eigen::VectorXd& point, Eigen::VectorXd& gradient)>;

struct StopRule {
  int max_iterations = 100;
  /// Converged once two steps in a row each gain less than this.
  double min_gain = 1e-6;
};

struct Minimum {
  Eigen::VectorXd point;
  double value = 0;
  int iterations = 0;
  bool converged = false;
};

/// L-BFGS from the origin, for an objective whose Hessian there is roughly the identity.
/// It steps back from forbidden points, and never ends higher than it began.
[[nodiscard]] Minimum minimise(const Objective& objective, Eigen::Index size, const StopRule& rule);

}  // namespace eaglemine::fitting
