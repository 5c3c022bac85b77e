#include "core/model/box_mass.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/model/normal.hpp"

namespace eaglemine::fitting {
namespace {

/// The ends of `box` on one axis, in standard deviations from the mean.
std::array<double, 2> standard_ends(const Gaussian& gaussian, const Bounds& box, int axis) {
  constexpr double as_infinity = 1e6;
  const double sigma = std::sqrt(gaussian.covariance(axis, axis));
  return {std::clamp((box.lower[axis] - gaussian.mean[axis]) / sigma, -as_infinity, as_infinity),
          std::clamp((box.upper[axis] - gaussian.mean[axis]) / sigma, -as_infinity, as_infinity)};
}

std::vector<int> axes_cut_by(const Bounds& box, const Gaussian& gaussian) {
  constexpr double out_of_reach = 6;
  std::vector<int> axes;
  for (int axis = 0; axis < gaussian.features; ++axis) {
    const auto [low, high] = standard_ends(gaussian, box, axis);
    if (low > -out_of_reach || high < out_of_reach) {
      axes.push_back(axis);
    }
  }
  return axes;
}

double sequential_log_mass(Gaussian rest, const Bounds& box, const std::vector<int>& axes) {
  double log_mass = 0;
  for (const int axis : axes) {
    const auto [low, high] = standard_ends(rest, box, axis);
    const Interval inside = normal_interval(low, high);
    const Vector pull = rest.covariance.col(axis) / std::sqrt(rest.covariance(axis, axis));
    log_mass += inside.log_mass();
    rest.mean += inside.mean * pull;
    rest.covariance += (inside.excess - (inside.mean * inside.mean)) * pull * pull.transpose();
  }
  return log_mass;
}

/// The slope is taken by differences, so that it belongs to the approximation that is optimised.
BoxMass sequential_mass(const Gaussian& gaussian, const Bounds& box, const std::vector<int>& axes) {
  constexpr double relative_step = 1e-7;
  const double log_mass = sequential_log_mass(gaussian, box, axes);
  BoxMass result{.mass = std::exp(log_mass), .slope = {}};
  const Vector sigma = gaussian.covariance.diagonal().cwiseSqrt();
  for (const int row : axes) {
    Gaussian moved = gaussian;
    moved.mean[row] += relative_step * sigma[row];
    result.slope.mean[row] =
        (sequential_log_mass(moved, box, axes) - log_mass) / (relative_step * sigma[row]);
    for (const int column : axes) {
      if (column > row) {
        break;
      }
      const double step = relative_step * sigma[row] * sigma[column];
      moved = gaussian;
      moved.covariance(row, column) += step / 2;
      moved.covariance(column, row) += step / 2;
      result.slope.covariance(row, column) = result.slope.covariance(column, row) =
          (sequential_log_mass(moved, box, axes) - log_mass) / step;
    }
  }
  return result;
}

}  // namespace

// The slopes are sums over the rectangle's edges and corners (Plackett 1954).
BoxMass rectangle_mass(const Gaussian& gaussian, const Bounds& box) {
  constexpr std::array<double, 2> sign{1, -1};
  const std::array ends{standard_ends(gaussian, box, 0), standard_ends(gaussian, box, 1)};
  const std::array sigma{std::sqrt(gaussian.covariance(0, 0)),
                         std::sqrt(gaussian.covariance(1, 1))};
  const double rho = gaussian.covariance(0, 1) / (sigma[0] * sigma[1]);
  const double spread = std::sqrt(1 - (rho * rho));

  BoxMass result{.mass = 0, .slope = {}};
  double corners = 0;
  for (const int i : {0, 1}) {
    for (const int j : {0, 1}) {
      const double x = ends[0][i];
      const double y = ends[1][j];
      result.mass += sign[i] * sign[j] * bivariate_cdf(x, y, rho);
      corners += sign[i] * sign[j] * normal_density(x) * normal_density((y - (rho * x)) / spread);
    }
  }
  if (result.mass <= 0) {
    return {.mass = 0, .slope = {}};
  }
  corners /= spread * result.mass;
  result.slope.covariance(0, 1) = result.slope.covariance(1, 0) =
      corners / (2 * sigma[0] * sigma[1]);
  for (const int axis : {0, 1}) {
    double stretch = -rho * corners;
    for (const int end : {0, 1}) {
      const double z = ends[axis][end];
      const auto [low, high] = ends[1 - axis];
      const Interval along =
          normal_interval((low - (rho * z)) / spread, (high - (rho * z)) / spread);
      const double edge = sign[end] * normal_density(z) * along.mass() / result.mass;
      result.slope.mean[axis] += edge / sigma[axis];
      stretch += z * edge;
    }
    result.slope.covariance(axis, axis) = stretch / (2 * gaussian.covariance(axis, axis));
  }
  return result;
}

BoxMass box_mass(const Gaussian& gaussian, const Bounds& box) {
  const std::vector<int> axes = axes_cut_by(box, gaussian);
  if (gaussian.features == 2 && axes.size() == 2) {
    return rectangle_mass(gaussian, box);
  }
  return sequential_mass(gaussian, box, axes);
}

}  // namespace eaglemine::fitting
