#include "core/model/anderson_darling.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "core/model/code.hpp"
#include "core/model/gaussian.hpp"
#include "core/model/mixture_mass.hpp"
#include "core/model/tail_statistics.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

/// The bins that are most likely under one Gaussian, and how often each is taken.
struct Members {
  std::vector<Vector> centres;
  std::vector<double> counts;
  double size = 0;
};

std::vector<Members> divide(const Histogram& histogram, std::span<const BinIndex> bins,
                            const Mixture& mixture, const Bounds& bounds, Weighting weighting) {
  MixtureMass masses(mixture, bounds, weighting);
  std::vector<Members> members(mixture.size());
  for (const BinIndex bin : bins) {
    if (!bounds.contains(histogram.cell(bin))) continue;
    const Vector centre = centre_of(histogram.cell(bin), histogram.features());
    masses.visit(centre);
    Members& owner = members[masses.likeliest()];
    owner.centres.push_back(centre);
    owner.counts.push_back(std::ceil(weight_of_rows(histogram.counts[bin], weighting)));
    owner.size += owner.counts.back();
  }
  return members;
}

std::vector<Observation> project(const Members& members, const Vector& origin,
                                 const Vector& direction) {
  std::vector<Observation> sample;
  sample.reserve(members.centres.size());
  for (std::size_t index = 0; index < members.centres.size(); ++index) {
    sample.push_back({direction.dot(members.centres[index] - origin), members.counts[index]});
  }
  std::ranges::stable_sort(sample, {}, &Observation::z);
  return sample;
}

/// As in the original, a bin stands at its lower edge.
TestOutcome test_axis(const Members& members, const Gaussian& gaussian, const Bounds& bounds,
                      int axis) {
  const double sigma = std::sqrt(gaussian.covariance(axis, axis));
  const double low = (bounds.lower[axis] - gaussian.mean[axis]) / sigma;
  const double high = (bounds.upper[axis] - gaussian.mean[axis]) / sigma;
  const double statistic = upper_tail_statistic(
      project(members, gaussian.mean.array() + 0.5, Vector::Unit(axis) / sigma), low, high);
  return {.statistic = statistic, .p_value = upper_tail_p_value(statistic, members.size, low)};
}

TestOutcome test_principal_axis(const Members& members, const Gaussian& gaussian, int axis) {
  const PrincipalAxes axes = principal_axes(gaussian.covariance);
  const double sigma = std::sqrt(axes.variances[axis] + bin_variance);
  const double statistic =
      normality_statistic(project(members, gaussian.mean, axes.directions.col(axis) / sigma));
  return {.statistic = statistic, .p_value = normality_p_value(statistic, members.size)};
}

}  // namespace

TestOutcome test_anderson_darling(const Histogram& histogram, std::span<const BinIndex> bins,
                                  const Model& model, double significance) {
  const Mixture mixture = to_mixture(model);
  const Bounds bounds = to_bounds(model.lower, model.upper);
  const bool is_whole = bounds.lower.array().isInf().all() && bounds.upper.array().isInf().all();
  const std::vector<Members> members = divide(histogram, bins, mixture, bounds, model.weighting);
  TestOutcome worst;
  for (std::size_t index = 0; index < mixture.size(); ++index) {
    // One bin has no shape to test.
    if (members[index].centres.size() < 2) continue;
    for (int axis = 0; axis < histogram.features(); ++axis) {
      const TestOutcome outcome = is_whole
                                      ? test_principal_axis(members[index], mixture[index], axis)
                                      : test_axis(members[index], mixture[index], bounds, axis);
      if (outcome.p_value < worst.p_value) worst = outcome;
    }
  }
  worst.passed = worst.p_value >= significance;
  return worst;
}

}  // namespace eaglemine
