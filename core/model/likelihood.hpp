#pragma once

#include <Eigen/Core>
#include <vector>

#include "core/model/gaussian.hpp"
#include "core/model/sample.hpp"

namespace eaglemine::fitting {

/// The negative log-likelihood per unit of weight, as a function of a step away from a mixture.
///
/// A Gaussian with mean m and Cholesky factor L moves to mean m + La and factor LT, where T is
/// lower triangular with a positive diagonal. Each coordinate is scaled by its Fisher information,
/// so the Hessian is near the identity and a plain gradient step is about one step of EM.
class Likelihood {
 public:
  /// `sample` must outlive it.
  Likelihood(const Sample& sample, Mixture origin);

  [[nodiscard]] Eigen::Index size() const;
  [[nodiscard]] Mixture mixture_at(const Eigen::VectorXd& step) const;
  double operator()(const Eigen::VectorXd& step, Eigen::VectorXd& gradient) const;

 private:
  struct Moved {
    Mixture mixture;
    std::vector<Matrix> stretches;
  };

  [[nodiscard]] Moved move(const Eigen::VectorXd& step) const;

  const Sample* sample_;
  Mixture origin_;
  std::vector<Matrix> factors_;
};

}  // namespace eaglemine::fitting
