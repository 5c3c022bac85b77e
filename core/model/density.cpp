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

Bounds grid_bounds(const Histogram& histogram) {
  Bounds bounds = to_bounds({}, {});
  for (int axis = 0; axis < histogram.features(); ++axis) {
    bounds.lower[axis] = 0;
    bounds.upper[axis] = histogram.axes[axis].size();
  }
  return bounds;
}

/// The cells of the grid that hold nearly all of a Gaussian's mass there.
Box reach_of(const Histogram& histogram, const Gaussian& gaussian) {
  constexpr double sigmas = 4.5;
  Box box;
  for (int axis = 0; axis < gaussian.features; ++axis) {
    const double last = histogram.axes[axis].size() - 1;
    const double reach = sigmas * std::sqrt(gaussian.covariance(axis, axis));
    box.low[axis] = static_cast<int>(std::clamp(gaussian.mean[axis] - reach, 0.0, last));
    box.high[axis] = static_cast<int>(std::clamp(gaussian.mean[axis] + reach, 0.0, last));
  }
  return box;
}

/// The mean width of a bin under the Gaussian's marginal on one axis.
double mean_width(const Axis& own, const Gaussian& gaussian, int axis, const Box& reach) {
  const double sigma = std::sqrt(gaussian.covariance(axis, axis));
  const auto mass = [&](int from, int to) {
    return normal_interval((from - gaussian.mean[axis]) / sigma, (to - gaussian.mean[axis]) / sigma)
        .mass();
  };
  double extra = 0;
  for (int bin = reach.low[axis]; bin <= reach.high[axis]; ++bin) {
    if (own.widths[bin] != 1) extra += (own.widths[bin] - 1) * mass(bin, bin + 1);
  }
  return extra == 0 ? 1 : 1 + (extra / mass(0, own.size()));
}

/// The mean volume of a cell under a Gaussian. Over many cells, the axes are taken one by one.
double mean_volume(const Histogram& histogram, const Gaussian& gaussian) {
  const Box reach = reach_of(histogram, gaussian);
  double volume = 1;
  double cells = 1;
  for (int axis = 0; axis < gaussian.features; ++axis) {
    volume *= mean_width(histogram.axes[axis], gaussian, axis, reach);
    cells *= reach.high[axis] - reach.low[axis] + 1;
  }
  if (volume == 1 || cells > few_cells) return volume;
  MixtureMass masses({gaussian}, to_bounds({}, {}), Weighting::rows);
  double mass = 0;
  volume = 0;
  for_each_cell(reach, gaussian.features, [&](const Cell& cell) {
    const double own = std::exp(masses.visit(centre_of(cell, gaussian.features)));
    mass += own;
    volume += own * cell_volume(histogram, cell);
  });
  return mass > 0 ? volume / mass : 1;
}

}  // namespace

Density::Density(const Histogram& histogram, const Model& model)
    : histogram_(&histogram), weighting_(model.weighting), total_(model.total) {
  const bool in_rows = weighting_ == Weighting::rows;
  const Mixture mixture = to_mixture(model);
  const Bounds bounds = in_rows ? grid_bounds(histogram) : to_bounds(model.lower, model.upper);
  masses_ = std::make_shared<MixtureMass>(mixture, bounds, weighting_);
  if (histogram.features() > 2) masses_->renormalise(bounds);
  if (!in_rows) return;
  for (const Gaussian& gaussian : mixture) {
    mean_volume_ += gaussian.share * (mean_volume(histogram, gaussian) - 1);
  }
}

double Density::log_probability(const Cell& cell) const {
  const double log_mass = masses_->visit(centre_of(cell, histogram_->features()));
  return weighting_ == Weighting::rows
             ? log_mass + std::log(cell_volume(*histogram_, cell) / mean_volume_)
             : log_mass;
}

double Density::expected_rows(const Cell& cell) const {
  const double mass = std::exp(masses_->visit(centre_of(cell, histogram_->features())));
  return weighting_ == Weighting::rows
             ? total_ * mass * cell_volume(*histogram_, cell) / mean_volume_
             : rows_of_weight(total_ * mass, weighting_);
}

}  // namespace eaglemine
