#pragma once

namespace eaglemine {

/// How an iteration ended. A feature that is counted, not iterated, keeps these defaults.
struct Convergence {
  bool converged = true;
  int iterations = 0;
  /// The relative error that was left, by the iteration's own measure.
  double residual = 0;
};

}  // namespace eaglemine
