#include "core/model/gaussian.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cstddef>
#include <limits>

namespace eaglemine::fitting {

Gaussian to_gaussian(const Component& component) {
  const int features = static_cast<int>(component.mean.size());
  Gaussian gaussian{.features = features, .share = component.share};
  for (int row = 0; row < features; ++row) {
    gaussian.mean[row] = component.mean[row];
    for (int column = 0; column < features; ++column) {
      gaussian.covariance(row, column) = component.covariance[(row * features) + column];
    }
  }
  return gaussian;
}

Mixture to_mixture(const Model& model) {
  Mixture mixture;
  for (const Component& component : model.components) mixture.push_back(to_gaussian(component));
  return mixture;
}

Component to_component(const Gaussian& gaussian) {
  Component component;
  component.share = gaussian.share;
  for (int row = 0; row < gaussian.features; ++row) {
    component.mean.push_back(gaussian.mean[row]);
    for (int column = 0; column < gaussian.features; ++column) {
      component.covariance.push_back(gaussian.covariance(row, column));
    }
  }
  return component;
}

Bounds to_bounds(std::span<const double> lower, std::span<const double> upper) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  Bounds box{.lower = Vector::Constant(-infinity), .upper = Vector::Constant(infinity)};
  std::ranges::copy(lower, box.lower.data());
  std::ranges::copy(upper, box.upper.data());
  return box;
}

Vector centre_of(const Cell& cell, int features) {
  Vector centre = Vector::Zero();
  for (int axis = 0; axis < features; ++axis) {
    centre[axis] = cell[axis] + 0.5;
  }
  return centre;
}

Matrix identity(int features) {
  Matrix result = Matrix::Zero();
  for (int axis = 0; axis < features; ++axis) {
    result(axis, axis) = 1;
  }
  return result;
}

Matrix cholesky(const Matrix& covariance, int features) {
  const Matrix padding = Matrix::Identity() - identity(features);
  const Matrix padded = covariance + padding;
  return Matrix(Eigen::LLT<Matrix>(padded).matrixL()) - padding;
}

PrincipalAxes principal_axes(const Matrix& covariance) {
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(covariance);
  return {.variances = solver.eigenvalues().reverse(),
          .directions = solver.eigenvectors().rowwise().reverse()};
}

Gaussian moments(std::span<const Vector> points, std::span<const double> weights, int features) {
  Gaussian result{.features = features, .share = 0};
  for (std::size_t point = 0; point < points.size(); ++point) {
    result.share += weights[point];
    result.mean += weights[point] * points[point];
  }
  result.mean /= result.share;
  for (std::size_t point = 0; point < points.size(); ++point) {
    const Vector offset = points[point] - result.mean;
    result.covariance.noalias() += weights[point] * offset * offset.transpose();
  }
  result.covariance /= result.share;
  return result;
}

Gaussian before_binning(Gaussian binned) {
  constexpr double least_variance = 0.03;
  const PrincipalAxes axes = principal_axes(binned.covariance);
  const Vector variances = (axes.variances.array() - bin_variance).max(least_variance);
  const Matrix directions = identity(binned.features) * axes.directions;
  binned.covariance = directions * variances.asDiagonal() * directions.transpose();
  return binned;
}

}  // namespace eaglemine::fitting
