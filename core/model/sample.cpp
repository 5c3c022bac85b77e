#include "core/model/sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace eaglemine::fitting {
namespace {

/// The bins that a mixture is grown on, by the number of features.
constexpr std::array<double, max_features> growing_bins{800, 800, 2400, 3200, 4000};

double volume_of(const Histogram& histogram, const Cell& cell, Weighting weighting) {
  return weighting == Weighting::rows ? cell_volume(histogram, cell) : 1;
}

/// On an axis where all lie in one bin, a bound has no slope to explain. It would only let the mean
/// drift out of that bin.
void free_flat_axes(Sample& sample) {
  for (int axis = 0; axis < sample.features; ++axis) {
    const auto is_level = [&](const Vector& centre) {
      return centre[axis] == sample.centres[0][axis];
    };
    if (std::ranges::all_of(sample.centres, is_level)) {
      sample.bounds.lower[axis] = -HUGE_VAL;
      sample.bounds.upper[axis] = HUGE_VAL;
    }
  }
}

}  // namespace

Sample make_sample(const Histogram& histogram, std::span<const BinIndex> bins,
                   std::span<const double> weights, const FitRule& rule) {
  Sample sample;
  sample.features = histogram.features();
  sample.weighting = rule.weighting;
  const bool is_whole = rule.truncate_after_fit && rule.components > 1;
  sample.bounds = is_whole ? to_bounds({}, {}) : to_bounds(rule.lower, rule.upper);
  sample.centres.reserve(bins.size());
  for (std::size_t index = 0; index < bins.size(); ++index) {
    if (weights[index] > 0) {
      const Cell cell = histogram.cell(bins[index]);
      sample.centres.push_back(centre_of(cell, sample.features));
      sample.weights.push_back(weights[index] / volume_of(histogram, cell, rule.weighting));
      sample.total += sample.weights.back();
    }
  }
  sample.repeats.assign(sample.centres.size(), 1);
  free_flat_axes(sample);
  return sample;
}

Sample thin(const Sample& sample) {
  const double wanted = growing_bins[sample.features - 1];
  if (static_cast<double>(sample.centres.size()) <= wanted) {
    return sample;
  }
  double roots = 0;
  for (const double weight : sample.weights) {
    roots += std::sqrt(weight);
  }
  Sample thinned;
  thinned.features = sample.features;
  thinned.weighting = sample.weighting;
  thinned.bounds = sample.bounds;
  double due = 0.5;
  for (std::size_t bin = 0; bin < sample.centres.size(); ++bin) {
    const double chance = std::min(1.0, wanted * std::sqrt(sample.weights[bin]) / roots);
    due += chance;
    if (due >= 1) {
      due -= 1;
      thinned.centres.push_back(sample.centres[bin]);
      thinned.weights.push_back(sample.weights[bin] / chance);
      thinned.repeats.push_back(1 / chance);
      thinned.total += thinned.weights.back();
    }
  }
  return thinned;
}

}  // namespace eaglemine::fitting
