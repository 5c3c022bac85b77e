#include "core/model/density.hpp"

#include <algorithm>
#include <cmath>

#include "core/histogram/grid.hpp"
#include "core/model/code.hpp"
#include "core/model/gaussian.hpp"
#include "core/model/mixture_mass.hpp"
#include "core/model/normal.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

/// Up to this many cells, summing them is cheap, and their widths do not average out.
constexpr double few_cells = 600;

/// Takes a stray outside the bounds as far less likely than its neighbour inside.
constexpr double log_outside = -30;

Bounds bounds_of(const Histogram& histogram, const Model& model) {
  Bounds bounds = to_bounds(model.lower, model.upper);
  for (int axis = 0; axis < histogram.features() && model.weighting == Weighting::rows; ++axis) {
    bounds.lower[axis] = std::fmax(bounds.lower[axis], 0);
    bounds.upper[axis] = std::fmin(bounds.upper[axis], histogram.axes[axis].size());
  }
  return bounds;
}

/// The part of `bounds` within so many `sigmas` of a Gaussian's mean, widened to whole bins.
Bounds reach_of(const Gaussian& gaussian, const Bounds& bounds, double sigmas) {
  const Vector reach = sigmas * gaussian.covariance.diagonal().cwiseSqrt();
  const Vector lower = (gaussian.mean - reach).array().floor();
  const Vector upper = (gaussian.mean + reach).array().floor() + 1;
  return {.lower = lower.cwiseMax(bounds.lower), .upper = upper.cwiseMin(bounds.upper)};
}

/// The mean width of a bin under a normal, from bin `first` up to `end`.
double mean_width(const Axis& axis, double mean, double sigma, int first, int end) {
  const auto mass = [&](int from, int to) {
    return normal_interval((from - mean) / sigma, (to - mean) / sigma).mass();
  };
  double extra = 0;
  for (int bin = first; bin < end; ++bin) {
    if (axis.widths[bin] != 1) extra += (axis.widths[bin] - 1) * mass(bin, bin + 1);
  }
  return extra == 0 ? 1 : 1 + (extra / mass(first, end));
}

/// The mean volume of a cell under a Gaussian. Over many cells, the axes are taken one by one.
double mean_volume(const Histogram& histogram, const Gaussian& gaussian, const Bounds& bounds) {
  const auto [lower, upper] = reach_of(gaussian, bounds, 4.5);
  if ((lower.array() >= upper.array()).any()) return 1;
  Box box;
  double volume = 1;
  int uneven_axes = 0;
  for (int axis = 0; axis < gaussian.features; ++axis) {
    box.low[axis] = static_cast<int>(lower[axis]);
    box.high[axis] = static_cast<int>(upper[axis]) - 1;
    const double width =
        mean_width(histogram.axes[axis], gaussian.mean[axis],
                   std::sqrt(gaussian.covariance(axis, axis)), box.low[axis], box.high[axis] + 1);
    volume *= width;
    uneven_axes += width == 1 ? 0 : 1;
  }
  if (uneven_axes < 2 || (upper - lower).prod() > few_cells) return volume;
  MixtureMass masses({gaussian}, to_bounds({}, {}), Weighting::rows);
  double mass = 0;
  volume = 0;
  for_each_cell(box, gaussian.features, [&](const Cell& cell) {
    const double own = std::exp(masses.visit(centre_of(cell, gaussian.features)));
    mass += own;
    volume += own * cell_volume(histogram, cell);
  });
  return mass > 0 ? volume / mass : 1;
}

}  // namespace

struct Density::State {
  State(const Histogram& grid, const Model& model, const Mixture& mixture)
      : histogram(&grid),
        weighting(model.weighting),
        total(model.total),
        bounds(bounds_of(grid, model)),
        reach{.lower = bounds.upper, .upper = bounds.lower},
        masses(mixture, bounds, weighting) {
    if (grid.features() > 2) masses.renormalise(bounds);
    for (const Gaussian& gaussian : mixture) {
      const Bounds own = reach_of(gaussian, bounds, 8);
      reach = {.lower = reach.lower.cwiseMin(own.lower), .upper = reach.upper.cwiseMax(own.upper)};
      if (weighting == Weighting::rows) {
        usual_volume += gaussian.share * (mean_volume(grid, gaussian, bounds) - 1);
      }
    }
  }

  double log_mass(const Cell& cell) { return masses.visit(centre_of(cell, histogram->features())); }

  [[nodiscard]] double relative_volume(const Cell& cell) const {
    return weighting == Weighting::rows ? cell_volume(*histogram, cell) / usual_volume : 1;
  }

  const Histogram* histogram;
  Weighting weighting;
  double total;
  Bounds bounds;
  Bounds reach;
  MixtureMass masses;
  double usual_volume = 1;
};

Density::Density(const Histogram& histogram, const Model& model)
    : state_(std::make_shared<State>(histogram, model, to_mixture(model))) {}

double Density::log_probability(const Cell& cell) const {
  return state_->log_mass(cell) + std::log(state_->relative_volume(cell)) +
         (state_->bounds.contains(cell) ? 0 : log_outside);
}

double Density::expected_rows(const Cell& cell) const {
  if (!state_->reach.contains(cell)) return 0;
  const double probability = std::exp(state_->log_mass(cell)) * state_->relative_volume(cell);
  return rows_of_weight(state_->total * probability, state_->weighting);
}

}  // namespace eaglemine
