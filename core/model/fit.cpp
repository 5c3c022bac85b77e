#include "core/model/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <utility>

#include "core/model/code.hpp"
#include "core/model/density.hpp"
#include "core/model/gaussian.hpp"
#include "core/model/likelihood.hpp"
#include "core/model/minimise.hpp"
#include "core/model/mixture_mass.hpp"
#include "core/model/proposals.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

// Gains are in natural logarithms per unit of weight.
constexpr StopRule to_the_optimum{.max_iterations = 200, .min_gain = 1e-6};
constexpr StopRule one_in_rows{.max_iterations = 40, .min_gain = 1e-4};
constexpr StopRule while_growing{.max_iterations = 8, .min_gain = 1e-3};
constexpr StopRule once_grown{.max_iterations = 20, .min_gain = 2e-4};

/// The bins that a mixture is grown on, by the number of features.
constexpr std::array<double, max_features> growing_bins{800, 800, 2400, 3200, 4000};

struct Fit {
  Mixture mixture;
  int iterations = 0;
  bool converged = false;
};

double volume_of(const Histogram& histogram, const Cell& cell, Weighting weighting) {
  return weighting == Weighting::rows ? cell_volume(histogram, cell) : 1;
}

/// A bin that is twice as wide holds twice the rows at the same density, so it weighs half.
Sample make_sample(const Histogram& histogram, std::span<const BinIndex> bins,
                   std::span<const double> weights, const FitRule& rule) {
  Sample sample;
  sample.features = histogram.features();
  sample.weighting = rule.weighting;
  const bool is_whole = rule.truncate_after_fit && rule.components > 1;
  sample.bounds = is_whole ? to_box({}, {}) : to_box(rule.lower, rule.upper);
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
  return sample;
}

/// Systematic sampling, with chances that follow the root of the weight so that tails stay in.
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

Fit refine(const Sample& sample, Fit fit, const StopRule& rule) {
  const Likelihood likelihood(sample, std::move(fit.mixture));
  const Minimum minimum = minimise(std::cref(likelihood), likelihood.size(), rule);
  return {.mixture = likelihood.mixture_at(minimum.point),
          .iterations = fit.iterations + minimum.iterations,
          .converged = minimum.converged};
}

/// What the description length's code spends on the mixture and on the sample's bins.
double bits_of(const Sample& sample, const Mixture& mixture, int position) {
  MixtureMass masses(mixture, sample.bounds, sample.weighting);
  auto bits =
      static_cast<double>(mixture.size()) * gaussian_parameters(sample.features) * parameter_bits;
  for (std::size_t bin = 0; bin < sample.centres.size(); ++bin) {
    const double rows = rows_of_weight(sample.weights[bin], sample.weighting);
    const double expected = rows_of_weight(
        sample.total * std::exp(masses.visit(sample.centres[bin])), sample.weighting);
    // A fraction of a row is that fraction of a bin with one row.
    bits += expected >= covered_rows
                ? error_bits(std::round(rows - expected))
                : std::min(rows, 1.0) * (position + elias_bits(std::max(rows, 1.0)));
  }
  return bits;
}

/// Adds Gaussians, in two ways by turns, and returns the mixture with the fewest bits.
Fit grow_while_it_pays(const Sample& sample, const Sample& thinned, Fit fit, int most,
                       int position) {
  constexpr int patience = 2;
  constexpr std::array proposals{split_worst, add_at_excess};
  Fit best = fit;
  double fewest_bits = bits_of(sample, fit.mixture, position);
  std::size_t turn = 0;
  for (int failures = 0; failures < patience && std::cmp_less(fit.mixture.size(), most);) {
    fit.mixture = proposals[turn % proposals.size()](thinned, std::move(fit.mixture));
    fit = refine(thinned, std::move(fit), while_growing);
    if (const double bits = bits_of(sample, fit.mixture, position); bits < fewest_bits) {
      fewest_bits = bits;
      best = fit;
      failures = 0;
    } else {
      ++failures;
      ++turn;
    }
  }
  return best;
}

Fit fit_mixture(const Sample& sample, const FitRule& rule, int position) {
  const bool in_rows = rule.weighting == Weighting::rows;
  Gaussian start = before_binning(moments(sample.centres, sample.weights, sample.features));
  start.share = 1;
  Fit fit{.mixture = {start}};
  if (rule.components > 1) {
    const Sample thinned = thin(sample);
    fit = refine(thinned, std::move(fit), while_growing);
    if (rule.choose_components) {
      fit = grow_while_it_pays(sample, thinned, std::move(fit), rule.components, position);
    }
    while (!rule.choose_components && std::cmp_less(fit.mixture.size(), rule.components)) {
      fit.mixture = split_worst(thinned, std::move(fit.mixture));
      fit = refine(thinned, std::move(fit), while_growing);
    }
  }
  const StopRule& in_rows_rule = fit.mixture.size() == 1 ? one_in_rows : once_grown;
  return refine(sample, std::move(fit), in_rows ? in_rows_rule : to_the_optimum);
}

}  // namespace

Model fit_model(const Histogram& histogram, std::span<const BinIndex> bins,
                std::span<const double> weights, const FitRule& rule) {
  const Sample sample = make_sample(histogram, bins, weights, rule);
  Fit fit = fit_mixture(sample, rule, position_bits(histogram));
  std::ranges::stable_sort(fit.mixture, std::greater{}, &Gaussian::share);

  Model model;
  for (const Gaussian& gaussian : fit.mixture) {
    model.components.push_back(to_component(gaussian));
  }
  const Box bounds = to_box(rule.lower, rule.upper);
  model.lower.assign(bounds.lower.data(), bounds.lower.data() + sample.features);
  model.upper.assign(bounds.upper.data(), bounds.upper.data() + sample.features);
  model.weighting = rule.weighting;
  model.iterations = fit.iterations;
  model.converged = fit.converged;
  const Density density(histogram, model);
  for (std::size_t index = 0; index < bins.size(); ++index) {
    model.total += weights[index];
    model.negative_log_likelihood -=
        weights[index] * density.log_probability(histogram.cell(bins[index]));
  }
  return model;
}

}  // namespace eaglemine
