#pragma once

#include <Eigen/Core>
#include <functional>

#include "core/graph/convergence.hpp"

namespace eaglemine {

/// Writes M x into `product`, for a symmetric matrix M with no negative eigenvalue.
using SymmetricProduct = std::function<void(const Eigen::VectorXd& x, Eigen::VectorXd& product)>;

struct Eigenpair {
  double value = 0;
  Eigen::VectorXd vector;
  /// The residual is |M x - value x| / value.
  Convergence convergence;
};

/// The largest eigenvalue of M and its unit vector, by the Lanczos method from `start`.
///
/// The basis is not reorthogonalised: it only loses orthogonality along a vector that has
/// converged (Paige), and the method stops there. It restarts when the basis fills its memory.
[[nodiscard]] Eigenpair leading_eigenpair(const SymmetricProduct& multiply, Eigen::VectorXd start);

}  // namespace eaglemine
