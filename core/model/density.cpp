#include "core/model/density.hpp"

#include <algorithm>
#include <cmath>

#include "core/model/code.hpp"
#include "core/model/gaussian.hpp"
#include "core/model/mixture_mass.hpp"
#include "core/model/normal.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

/// The sum over bins of (width - 1) times a normal's mass in the bin.
double extra_width(const Axis& axis, double mean, double sigma) {
  constexpr double reach = 6;
  const double last_bin = axis.size() - 1;
  const auto first = static_cast<int>(std::clamp(mean - (reach * sigma), 0.0, last_bin));
  const auto last = static_cast<int>(std::clamp(mean + (reach * sigma), 0.0, last_bin));
  double extra = 0;
  for (int bin = first; bin <= last; ++bin) {
    if (axis.widths[bin] != 1) {
      extra += (axis.widths[bin] - 1) *
               normal_interval((bin - mean) / sigma, (bin + 1 - mean) / sigma).mass();
    }
  }
  return extra;
}

/// Takes the widths on different axes to be independent.
double mean_volume(const Histogram& histogram, const Gaussian& gaussian, const Box& bounds) {
  double volume = 1;
  for (int axis = 0; axis < gaussian.features; ++axis) {
    const double mean = gaussian.mean[axis];
    const double sigma = std::sqrt(gaussian.covariance(axis, axis));
    const Interval inside =
        normal_interval((bounds.lower[axis] - mean) / sigma, (bounds.upper[axis] - mean) / sigma);
    volume *= 1 + (extra_width(histogram.axes[axis], mean, sigma) / inside.mass());
  }
  return volume;
}

}  // namespace

Density::Density(const Histogram& histogram, const Model& model)
    : histogram_(&histogram), weighting_(model.weighting), total_(model.total) {
  const Box bounds = to_box(model.lower, model.upper);
  const Mixture mixture = to_mixture(model);
  for (const Gaussian& gaussian : mixture) {
    mean_volume_ += gaussian.share * (mean_volume(histogram, gaussian, bounds) - 1);
  }
  masses_ = std::make_shared<MixtureMass>(mixture, bounds, weighting_);
  if (histogram.features() > 2) masses_->renormalise(bounds);
}

double Density::log_probability(const Cell& cell) const {
  const double log_mass = masses_->visit(centre_of(cell, histogram_->features()));
  return weighting_ == Weighting::rows
             ? log_mass + std::log(cell_volume(*histogram_, cell) / mean_volume_)
             : log_mass;
}

double Density::expected_rows(const Cell& cell) const {
  return rows_of_weight(total_ * std::exp(log_probability(cell)), weighting_);
}

}  // namespace eaglemine
