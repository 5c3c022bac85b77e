#include <algorithm>
#include <limits>
#include <vector>

#include "core/model/code.hpp"
#include "core/model/fit.hpp"

namespace eaglemine {
namespace {

/// Rows pile up at the end of an axis if its outer bin holds this share of them, and this many.
constexpr double piled_share = 0.005;
constexpr double piled_rows = 5;

void bound_piled_ends(const Histogram& histogram, FitRule& rule) {
  const double pile = std::max(piled_rows, piled_share * total_rows(histogram));
  for (int axis = 0; axis < histogram.features(); ++axis) {
    const int size = histogram.axes[axis].size();
    std::vector<double> marginal(size);
    for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
      marginal[histogram.cell(bin)[axis]] += histogram.counts[bin];
    }
    if (marginal.front() >= pile) {
      rule.lower[axis] = 0;
    }
    if (marginal.back() >= pile) {
      rule.upper[axis] = size;
    }
  }
}

}  // namespace

FitRule fit_rule(const Histogram& histogram, const Settings& settings) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  FitRule rule{.weighting = settings.weighting,
               .lower = std::vector(histogram.axes.size(), -infinity),
               .upper = std::vector(histogram.axes.size(), infinity)};
  if (settings.method == Method::eaglemine_dm) {
    return rule;
  }
  if (settings.truncation == Truncation::at_zero) {
    std::ranges::fill(rule.lower, 0);
    rule.truncate_after_fit = settings.weighting == Weighting::log_height;
  } else {
    bound_piled_ends(histogram, rule);
  }
  return rule;
}

std::vector<double> bin_weights(const Histogram& histogram, std::span<const BinIndex> bins,
                                Weighting weighting) {
  std::vector<double> weights;
  weights.reserve(bins.size());
  for (const BinIndex bin : bins) {
    weights.push_back(weight_of_rows(histogram.counts[bin], weighting));
  }
  return weights;
}

}  // namespace eaglemine
