#include "core/baselines/gmeans.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "core/baselines/kmeans.hpp"
#include "core/model/normal.hpp"
#include "core/model/tail_statistics.hpp"

namespace eaglemine {
namespace {

using namespace kmeans;
using fitting::normal_cdf;

constexpr int max_depth = 5;
constexpr double significance = 0.01;

/// Rows that share a bin are ties, which the test would reject in any large sample. Gaussian noise
/// of this deviation, in bins, hides the grid and leaves a Gaussian a Gaussian.
constexpr double blur = 0.6;

/// The Anderson-Darling statistic, n times the integral of (F - Phi)^2 / (Phi (1 - Phi)) dPhi, of
/// the points projected on the unit vector `direction`, blurred and standardised.
double blurred_statistic(const Points& points, const fitting::Gaussian& spread,
                         const Vector& direction) {
  constexpr int slots = 400;
  constexpr int slots_per_node = 5;
  constexpr double reach = 5;
  constexpr double slot_width = 2 * reach / slots;
  const auto z_of = [](int slot) { return (slot * slot_width) - reach; };
  const double sigma = std::sqrt(direction.dot(spread.covariance * direction) + (blur * blur));

  std::array<double, slots + 2> shares{};
  for (std::size_t point = 0; point < points.bins.size(); ++point) {
    const double z = direction.dot(points.centres[point] - spread.mean) / sigma;
    const double place = (std::clamp(z, -reach, reach) + reach) / slot_width;
    const auto slot = static_cast<int>(place);
    shares[slot] += (slot + 1 - place) * points.weights[point] / spread.share;
    shares[slot + 1] += (place - slot) * points.weights[point] / spread.share;
  }
  double integral = 0;
  for (int node = 0; node <= slots; node += slots_per_node) {
    double below = 0;
    for (int slot = 0; slot <= slots; ++slot) {
      if (shares[slot] > 0)
        below += shares[slot] * normal_cdf((z_of(node) - z_of(slot)) * sigma / blur);
    }
    const double expected = normal_cdf(z_of(node));
    integral += (below - expected) * (below - expected) / (expected * (1 - expected)) *
                fitting::normal_density(z_of(node)) * slots_per_node * slot_width;
  }
  return spread.share * integral;
}

/// The part's mean if it looks Gaussian, and its halves' means if not.
std::vector<Vector> means_after_test(const Points& part) {
  const fitting::Gaussian spread = moments_of(part);
  if (part.bins.size() < 2) return {spread.mean};
  const fitting::PrincipalAxes axes = fitting::principal_axes(spread.covariance);
  const Vector offset =
      axes.directions.col(0) * std::sqrt(2 * axes.variances[0] / std::numbers::pi);
  const std::vector<Points> halves = lloyd(part, {spread.mean - offset, spread.mean + offset});
  if (halves.size() < 2) return {spread.mean};
  std::vector<Vector> means{moments_of(halves[0]).mean, moments_of(halves[1]).mean};
  const double statistic = blurred_statistic(part, spread, (means[1] - means[0]).normalized());
  return normality_p_value(statistic, spread.share) < significance ? means
                                                                   : std::vector{spread.mean};
}

}  // namespace

std::vector<Bins> gmeans(const Histogram& histogram) {
  const Points points = points_of(histogram);
  std::vector<Points> parts{points};
  for (int depth = 1; depth < max_depth; ++depth) {
    std::vector<Vector> means;
    for (const Points& part : parts) {
      for (const Vector& mean : means_after_test(part)) means.push_back(mean);
    }
    if (means.size() == parts.size()) break;
    parts = lloyd(points, means);
  }
  return bins_of(parts);
}

}  // namespace eaglemine
