#include "core/graph/lanczos.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace eaglemine {
namespace {

using Eigen::Index;
using Eigen::VectorXd;

constexpr double tolerance = 1e-12;
constexpr int max_products = 1000;
/// The basis holds about this many numbers (256 MB), within the two bounds on its vectors.
constexpr Index basis_numbers = Index{1} << 25;
constexpr Index min_basis = 8;
constexpr Index max_basis = 100;

/// Grows a Krylov space from `pair.vector`, and replaces the pair with the best one in it.
void refine(const SymmetricProduct& multiply, Eigenpair& pair) {
  const Index size = pair.vector.size();
  const Index capacity = std::clamp(basis_numbers / size, min_basis, max_basis);
  std::vector<VectorXd> basis;
  basis.emplace_back(pair.vector.normalized());
  VectorXd diagonal(capacity);
  VectorXd beside(capacity);
  VectorXd next(size);
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> ritz;
  for (Index step = 0;; ++step) {
    multiply(basis[step], next);
    if (step > 0) next -= beside[step - 1] * basis[step - 1];
    diagonal[step] = next.dot(basis[step]);
    next -= diagonal[step] * basis[step];
    beside[step] = next.norm();

    // Eigen's test for a negligible entry expects a matrix of about unit size.
    const double largest = diagonal.head(step + 1).maxCoeff();
    const double scale = largest > 0 ? largest : 1;
    ritz.computeFromTridiagonal(diagonal.head(step + 1) / scale, beside.head(step) / scale);
    pair.value = scale * ritz.eigenvalues()[step];
    const double error = beside[step] * std::abs(ritz.eigenvectors()(step, step));
    pair.convergence.residual = pair.value > 0 ? error / pair.value : 0;
    pair.convergence.converged = pair.convergence.residual <= tolerance;
    ++pair.convergence.iterations;
    if (pair.convergence.converged || step + 1 == capacity) break;
    basis.emplace_back(next / beside[step]);
  }
  const Index last = std::ssize(basis) - 1;
  pair.vector.setZero();
  for (Index step = 0; step <= last; ++step) {
    pair.vector += ritz.eigenvectors()(step, last) * basis[step];
  }
  pair.vector.normalize();
}

}  // namespace

Eigenpair leading_eigenpair(const SymmetricProduct& multiply, VectorXd start) {
  Eigenpair pair{.value = 0, .vector = std::move(start), .convergence = {.converged = false}};
  while (!pair.convergence.converged && pair.convergence.iterations < max_products) {
    refine(multiply, pair);
  }
  return pair;
}

}  // namespace eaglemine
