#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "core/model/code.hpp"
#include "core/model/fit.hpp"

namespace eaglemine {
namespace {

/// Rows pile up at the end of an axis if its outer bin holds this share of them, and this many.
constexpr double piled_share = 0.005;
constexpr double piled_rows = 5;
/// So many rows beyond an axis break are strays, which do not move the axis's end.
constexpr double stray_rows = 2;

/// How many bins lie before the pile at the start of `marginal`, if there is one.
std::optional<int> pile_offset(std::span<const double> marginal, std::span<const int> breaks,
                               double pile) {
  int offset = 0;
  for (const int gap : breaks) {
    if (std::accumulate(marginal.begin(), marginal.begin() + gap + 1, 0.0) <= stray_rows) {
      offset = std::max(offset, gap + 1);
    }
  }
  return offset < std::ssize(marginal) && marginal[offset] >= pile ? std::optional(offset)
                                                                   : std::nullopt;
}

void bound_piled_ends(const Histogram& histogram, FitRule& rule) {
  const double pile = std::max(piled_rows, piled_share * total_rows(histogram));
  for (int axis = 0; axis < histogram.features(); ++axis) {
    const int size = histogram.axes[axis].size();
    std::vector<double> marginal(size);
    for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
      marginal[histogram.cells[(bin * histogram.features()) + axis]] += histogram.counts[bin];
    }
    std::vector<int> breaks = histogram.axes[axis].breaks;
    if (const auto offset = pile_offset(marginal, breaks, pile)) rule.lower[axis] = *offset;
    std::ranges::reverse(marginal);
    for (int& gap : breaks) gap = size - 1 - gap;
    if (const auto offset = pile_offset(marginal, breaks, pile)) rule.upper[axis] = size - *offset;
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
