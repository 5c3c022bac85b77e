#include "core/model/cell_mass.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/model/box_mass.hpp"
#include "core/model/normal.hpp"

namespace eaglemine::fitting {
namespace {

/// From this variance on, the density at a bin's centre is within 0.3% of its mass out to 2 sigma.
constexpr double wide_variance = 0.7;
/// Below this the rectangle loses its digits, and the chain carries the tail on.
constexpr double least_exact_mass = 1e-10;

}  // namespace

CellMass::CellMass(const Gaussian& gaussian, Weighting weighting) : gaussian_(gaussian) {
  Matrix rest = gaussian.covariance + (bin_variance * identity(gaussian.features));
  Matrix gains = Matrix::Zero();
  for (int index = 0; index < gaussian.features; ++index) {
    Link& link = links_[index];
    const double variance = rest.diagonal().maxCoeff(&link.axis);
    link.mean = gaussian.mean[link.axis];
    link.precision = 1 / variance;
    link.inverse_sigma = 1 / std::sqrt(variance - bin_variance);
    for (int earlier = 0; earlier < index; ++earlier) {
      link.gain[earlier] = gains(link.axis, earlier);
    }
    const Vector gain = rest.col(link.axis) / variance;
    gains.col(index) = gain;
    rest.noalias() -= variance * gain * gain.transpose();
    if (variance >= wide_variance) {
      first_narrow_ = index + 1;
      log_peak_ -= 0.5 * std::log(2 * std::numbers::pi * variance);
    }
  }
  is_exact_ = gaussian.features == 2 && (weighting == Weighting::log_height || first_narrow_ == 0);
}

void CellMass::complete_narrow(const Vector& centre, Term& term) const {
  if (is_exact_) {
    const BoxMass exact =
        rectangle_mass(gaussian_, {.lower = centre.array() - 0.5, .upper = centre.array() + 0.5});
    if (exact.mass >= least_exact_mass) {
      term.is_exact = true;
      term.exponent = 0;
      term.factor = exact.mass;
      term.mean_slope = {exact.slope.mean[0], exact.slope.mean[1]};
      term.variance_slope = {exact.slope.covariance(0, 0), exact.slope.covariance(1, 1)};
      term.covariance_slope = exact.slope.covariance(0, 1);
      return;
    }
    term.exponent = std::min(term.exponent, std::log(least_exact_mass));
  }
  for (int index = first_narrow_; index < gaussian_.features; ++index) {
    const double scale = links_[index].inverse_sigma;
    const double residual = term.residual[index];
    const Interval inside = normal_interval((residual - 0.5) * scale, (residual + 0.5) * scale);
    term.factor *= inside.factor;
    term.mean_slope[index] = inside.mean * scale;
    term.variance_slope[index] = 0.5 * inside.excess * scale * scale;
  }
}

void CellMass::add_exact_slope(const Term& term, double weight) {
  for (int axis = 0; axis < 2; ++axis) {
    exact_slope_.mean[axis] += weight * term.mean_slope[axis];
    exact_slope_.covariance(axis, axis) += weight * term.variance_slope[axis];
  }
  exact_slope_.covariance(1, 0) += weight * term.covariance_slope;
}

// With residuals A (centre - mean), the chain's sums m and M become A'm and A'MA.
Slope CellMass::slope() const {
  Matrix to_residuals = Matrix::Zero();
  for (int index = 0; index < gaussian_.features; ++index) {
    to_residuals(index, links_[index].axis) = 1;
    for (int earlier = 0; earlier < index; ++earlier) {
      to_residuals.row(index) -= links_[index].gain[earlier] * to_residuals.row(earlier);
    }
  }
  const Matrix chain = chain_slope_.covariance.selfadjointView<Eigen::Lower>();
  const Matrix exact = exact_slope_.covariance.selfadjointView<Eigen::Lower>();
  return {.mean = exact_slope_.mean + (to_residuals.transpose() * chain_slope_.mean),
          .covariance = exact + (to_residuals.transpose() * chain * to_residuals)};
}

double CellMass::walk_inside(const Bounds& bounds, int walk) const {
  // The powers of 1 / r, where r^5 = r + 1, fill four dimensions evenly.
  constexpr double root = 1.1673039782614187;
  constexpr double negligible = 1e-12;
  std::array<double, max_features> residuals{};
  double chance = 1;
  double stride = 1;
  for (int index = 0; index < gaussian_.features; ++index) {
    const Link& link = links_[index];
    const double mean =
        std::inner_product(link.gain.begin(), link.gain.end(), residuals.begin(), link.mean);
    const double below = normal_cdf((bounds.lower[link.axis] - mean) * link.inverse_sigma);
    const double above = normal_cdf((mean - bounds.upper[link.axis]) * link.inverse_sigma);
    chance *= 1 - below - above;
    if (chance < negligible) return 0;
    if (index + 1 == gaussian_.features) break;
    stride /= root;
    const double turns = 0.5 + (walk * stride);
    const double z = normal_quantile(std::clamp(
        std::lerp(below, 1 - above, turns - std::floor(turns)), negligible, 1 - negligible));
    residuals[index] = std::floor(mean + (z / link.inverse_sigma)) + 0.5 - mean;
  }
  return chance;
}

double CellMass::sum_inside(const Bounds& bounds) const {
  constexpr int batch = 256;
  constexpr int max_walks = 32 * batch;
  constexpr double enough_effective_walks = 240;
  double sum = 0;
  double squares = 0;
  int walks = 0;
  while (walks < max_walks && sum * sum <= enough_effective_walks * squares) {
    for (const int end = walks + batch; walks < end; ++walks) {
      const double chance = walk_inside(bounds, walks);
      sum += chance;
      squares += chance * chance;
    }
  }
  return sum / walks;
}

}  // namespace eaglemine::fitting
