#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine::fitting {

/// One size serves any number of features: entries past the last feature are 0.
using Vector = Eigen::Matrix<double, max_features, 1>;
using Matrix = Eigen::Matrix<double, max_features, max_features>;

/// The variance of a point spread evenly over a bin.
inline constexpr double bin_variance = 1.0 / 12;

struct Gaussian {
  int features = 0;
  double share = 1;
  Vector mean = Vector::Zero();
  Matrix covariance = Matrix::Zero();
};

using Mixture = std::vector<Gaussian>;

/// The derivatives of some quantity along a Gaussian's mean and covariance.
struct Slope {
  Vector mean = Vector::Zero();
  Matrix covariance = Matrix::Zero();

  void add(const Slope& other, double weight) {
    mean += weight * other.mean;
    covariance += weight * other.covariance;
  }
};

struct Bounds {
  Vector lower;
  Vector upper;

  [[nodiscard]] bool contains(const Cell& cell) const {
    for (int axis = 0; axis < max_features; ++axis) {
      if (cell[axis] < lower[axis] || cell[axis] >= upper[axis]) return false;
    }
    return true;
  }
};

/// Directions are columns, by falling variance.
struct PrincipalAxes {
  Vector variances;
  Matrix directions;
};

[[nodiscard]] Gaussian to_gaussian(const Component& component);
[[nodiscard]] Mixture to_mixture(const Model& model);
[[nodiscard]] Component to_component(const Gaussian& gaussian);

/// Empty lists give a box without ends.
[[nodiscard]] Bounds to_bounds(std::span<const double> lower, std::span<const double> upper);

[[nodiscard]] Vector centre_of(const Cell& cell, int features);

/// The identity on the first `features` axes.
[[nodiscard]] Matrix identity(int features);

/// The lower triangular L with L L' = `covariance`, which must be positive definite.
[[nodiscard]] Matrix cholesky(const Matrix& covariance, int features);

[[nodiscard]] PrincipalAxes principal_axes(const Matrix& covariance);

/// The weighted mean and covariance of `points`. Its share is the sum of the weights.
[[nodiscard]] Gaussian moments(std::span<const Vector> points, std::span<const double> weights,
                               int features);

/// The Gaussian that has about these moments once its points are moved to their bins' centres
/// (Sheppard's correction). It has some width in every direction.
[[nodiscard]] Gaussian before_binning(Gaussian binned);

}  // namespace eaglemine::fitting
