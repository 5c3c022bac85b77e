#include "core/model/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>
#include <utility>

#include "core/histogram/grid.hpp"
#include "core/model/code.hpp"
#include "core/model/coverage.hpp"
#include "core/model/density.hpp"
#include "core/model/gaussian.hpp"
#include "core/model/likelihood.hpp"
#include "core/model/minimise.hpp"
#include "core/model/proposals.hpp"
#include "core/model/sample.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

// Gains are in natural logarithms per unit of weight.
constexpr StopRule to_the_optimum{.max_iterations = 200, .min_gain = 1e-6};
constexpr StopRule one_in_rows{.max_iterations = 40, .min_gain = 1e-4};
constexpr StopRule while_growing{.max_iterations = 14, .min_gain = 1e-3};
constexpr StopRule once_grown{.max_iterations = 30, .min_gain = 2e-4};

struct Fit {
  Mixture mixture;
  int iterations = 0;
  bool converged = false;
};

Fit refine(const Sample& sample, Fit fit, const StopRule& rule) {
  const Likelihood likelihood(sample, std::move(fit.mixture));
  const Minimum minimum = minimise(std::cref(likelihood), likelihood.size(), rule);
  return {.mixture = likelihood.mixture_at(minimum.point),
          .iterations = fit.iterations + minimum.iterations,
          .converged = minimum.converged};
}

class Fitter {
 public:
  Fitter(const Histogram& histogram, std::span<const BinIndex> bins,
         std::span<const double> weights, const FitRule& rule)
      : histogram_(&histogram),
        bins_(bins),
        weights_(weights),
        rule_(&rule),
        sample_(make_sample(histogram, bins, weights, rule)) {}

  [[nodiscard]] Model run() const {
    Fit fit{
        .mixture = {before_binning(moments(sample_.centres, sample_.weights, sample_.features))}};
    fit.mixture[0].share = 1;
    if (rule_->components > 1) {
      const Sample thinned = thin(sample_);
      fit = refine(thinned, std::move(fit), while_growing);
      fit = rule_->choose_components ? grow_while_it_pays(thinned, std::move(fit))
                                     : grow_fully(thinned, std::move(fit));
    }
    const StopRule& in_rows = fit.mixture.size() == 1 ? one_in_rows : once_grown;
    fit = refine(sample_, std::move(fit),
                 rule_->weighting == Weighting::rows ? in_rows : to_the_optimum);
    std::ranges::stable_sort(fit.mixture, std::greater{}, &Gaussian::share);

    Model model = to_model(fit);
    const Density density(*histogram_, model);
    for (std::size_t index = 0; index < bins_.size(); ++index) {
      model.negative_log_likelihood -=
          weights_[index] * density.log_probability(histogram_->cell(bins_[index]));
    }
    return model;
  }

 private:
  [[nodiscard]] Fit grow_fully(const Sample& thinned, Fit fit) const {
    while (std::ssize(fit.mixture) < rule_->components) {
      fit.mixture = split_worst(thinned, std::move(fit.mixture));
      fit = refine(thinned, std::move(fit), while_growing);
    }
    return fit;
  }

  /// Adds Gaussians in one way until one does not pay, then in the other. Keeps the fewest bits.
  [[nodiscard]] Fit grow_while_it_pays(const Sample& thinned, Fit fit) const {
    constexpr int patience = 2;
    constexpr std::array proposals{split_worst, add_at_excess};
    const double noise = noise_bits();
    Fit best = fit;
    double fewest_bits = model_bits(1) + data_bits(fit);
    std::size_t turn = 0;
    for (int failures = 0; failures < patience && std::ssize(fit.mixture) < rule_->components &&
                           model_bits(fit.mixture.size() + 1) + noise < fewest_bits;) {
      fit.mixture = proposals[turn % proposals.size()](thinned, std::move(fit.mixture));
      fit = refine(thinned, std::move(fit), while_growing);
      const double bits = model_bits(fit.mixture.size()) + data_bits(fit);
      if (bits < fewest_bits) {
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

  [[nodiscard]] double model_bits(std::size_t components) const {
    return static_cast<double>(components) * gaussian_parameters(sample_.features) * parameter_bits;
  }

  /// The code's errors and outliers, if the grid held these bins alone.
  [[nodiscard]] double data_bits(const Fit& fit) const {
    std::vector<CellRows> errors = covered_cells(*histogram_, to_model(fit));
    // Within their own box, so that a stray row that widens the grid does not change the model.
    const Box box = bounding_box(*histogram_, bins_);
    double position = 0;
    for (int axis = 0; axis < sample_.features; ++axis) position += std::log2(box.size(axis));
    double bits = 0;
    for (std::size_t index = 0; index < bins_.size(); ++index) {
      const double rows = rows_of_weight(weights_[index], rule_->weighting);
      const CellNumber cell = cell_number(*histogram_, histogram_->cell(bins_[index]));
      const auto found = std::ranges::lower_bound(errors, cell, {}, &CellRows::cell);
      if (found != errors.end() && found->cell == cell) {
        found->rows -= rows;
      } else {
        // A fraction of a row is that fraction of a bin with one row.
        bits += std::min(rows, 1.0) * (position + elias_bits(std::max(rows, 1.0)));
      }
    }
    for (const CellRows& error : errors) bits += error_bits(std::round(error.rows));
    return bits;
  }

  /// About what counting noise would cost under a perfect model: no growth can save these bits.
  [[nodiscard]] double noise_bits() const {
    double bits = 0;
    for (const double weight : weights_) {
      bits += error_bits(std::round(0.6 * std::sqrt(rows_of_weight(weight, rule_->weighting))));
    }
    return bits;
  }

  [[nodiscard]] Model to_model(const Fit& fit) const {
    const Bounds bounds = to_bounds(rule_->lower, rule_->upper);
    Model model{.lower = {bounds.lower.data(), bounds.lower.data() + sample_.features},
                .upper = {bounds.upper.data(), bounds.upper.data() + sample_.features},
                .weighting = rule_->weighting,
                .total = std::accumulate(weights_.begin(), weights_.end(), 0.0),
                .iterations = fit.iterations,
                .converged = fit.converged};
    for (const Gaussian& gaussian : fit.mixture) model.components.push_back(to_component(gaussian));
    return model;
  }

  const Histogram* histogram_;
  std::span<const BinIndex> bins_;
  std::span<const double> weights_;
  const FitRule* rule_;
  Sample sample_;
};

}  // namespace

Model fit_model(const Histogram& histogram, std::span<const BinIndex> bins,
                std::span<const double> weights, const FitRule& rule) {
  const Bounds bounds = to_bounds(rule.lower, rule.upper);
  std::vector<double> inside(weights.begin(), weights.end());
  for (std::size_t index = 0; index < bins.size(); ++index) {
    if (!bounds.contains(histogram.cell(bins[index]))) inside[index] = 0;
  }
  if (std::ranges::max(inside) > 0) return Fitter(histogram, bins, inside, rule).run();
  FitRule whole = rule;
  whole.lower = whole.upper = {};
  return Fitter(histogram, bins, weights, whole).run();
}

}  // namespace eaglemine
