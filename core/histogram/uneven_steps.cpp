#include "core/histogram/uneven_steps.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace eaglemine {
namespace {

constexpr double least_repeats = 5;
constexpr double most_step_ratio = 2;
constexpr std::size_t least_values = 4;

/// The values repeat, and each step between them is about as long as the one before.
bool is_staircase(std::span<const Run> runs) {
  for (std::size_t at = 0; at < runs.size(); ++at) {
    if (!runs[at].is_one_value() || runs[at].rows < least_repeats) return false;
    if (at < 2) continue;
    const double ratio = (runs[at].low - runs[at - 1].low) / (runs[at - 1].low - runs[at - 2].low);
    if (!(ratio < most_step_ratio && ratio > 1 / most_step_ratio)) return false;
  }
  return true;
}

double snapped(double edge, std::span<const Run> runs) {
  const auto above = static_cast<std::size_t>(
      std::ranges::lower_bound(runs, edge, std::less{}, &Run::low) - runs.begin());
  for (std::size_t back = 1; back < least_values && back <= above; ++back) {
    const std::size_t first = above - back;
    if (first + least_values <= runs.size() && is_staircase(runs.subspan(first, least_values))) {
      return std::midpoint(runs[above - 1].low, runs[above].low);
    }
  }
  return edge;
}

}  // namespace

Axis fit_to_uneven_steps(const Axis& axis, std::span<const Run> runs, const Ruler& ruler) {
  Axis fitted = axis;
  fitted.edges.resize(1);
  fitted.widths.clear();
  fitted.breaks.clear();
  for (int bin = 0; bin < axis.size(); ++bin) {
    const double low = fitted.edges.back();
    const double high = snapped(axis.edges[bin + 1], runs);
    if (high <= low) continue;
    double width = axis.widths[bin];
    if (std::ranges::binary_search(axis.breaks, bin)) {
      fitted.breaks.push_back(fitted.size());
    } else if (low != axis.edges[bin] || high != axis.edges[bin + 1]) {
      width = rounded_width((ruler.position(high) - ruler.position(low)) / ruler.width);
    }
    fitted.edges.push_back(high);
    fitted.widths.push_back(width);
  }
  return fitted;
}

}  // namespace eaglemine
