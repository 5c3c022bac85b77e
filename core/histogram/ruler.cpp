#include "core/histogram/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace eaglemine {
namespace {

constexpr double tail_share = 0.001;
/// The most rows at either end that may be far from the rest.
constexpr double far_share = 0.01;
/// A short range of counts gets fewer bins, not an axis that is linear all along.
constexpr double most_knee_steps = 14;
/// Keeps differences of positions finite.
constexpr double largest = 1e307;

using Runs = std::span<const Run>;

Runs negative_runs(Runs runs) {
  return {runs.begin(), std::ranges::lower_bound(runs, 0.0, std::less{}, &Run::low)};
}

Runs positive_runs(Runs runs) {
  return {std::ranges::upper_bound(runs, 0.0, std::less{}, &Run::low), runs.end()};
}

Runs runs_between(Runs runs, double low, double high) {
  return {std::ranges::lower_bound(runs, low, std::less{}, &Run::high),
          std::ranges::upper_bound(runs, high, std::less{}, &Run::low)};
}

bool is_heavy_tailed(Runs runs, double low, double high) {
  const double rows = rows_of(runs);
  if (low < 0) {
    const double middle_half = value_from_above(runs, rows / 4) - value_from_below(runs, rows / 4);
    return middle_half > 0 && high - low > 30 * middle_half;
  }
  const double median = value_from_below(runs, rows / 2);
  return high > 8 * low && high - median > 4 * (median - low);
}

/// Signed values get a knee of about two deviations of their noise about zero: a narrower one
/// would split that noise into two hills. Others get a true logarithm, with
/// the knee so far down that exact zeros lie beyond a break.
double knee_of(Runs runs, double low) {
  const Runs negative = negative_runs(runs);
  const Runs positive = positive_runs(runs);
  double knee = largest;
  if (!positive.empty()) {
    knee = low < 0 ? 3 * value_from_below(positive, rows_of(positive) / 2)
                   : value_from_below(positive, rows_of(positive) * tail_share) * 1e-9;
  }
  if (low < 0) knee = std::min(knee, -3 * value_from_below(negative, rows_of(negative) / 2));
  return std::clamp(knee, 1 / largest, largest);
}

/// The length of `bulk` without the stretches that will be breaks. Taking one out narrows the
/// bins, which can make the next one long.
double filled_length(Runs bulk, const Ruler& ruler, int bins) {
  double length = ruler.position(bulk.back().high) - ruler.position(bulk.front().low);
  const double step = ruler.lattice ? ruler.lattice->step : 0;
  std::vector<double> gaps;
  for (std::size_t at = 1; at < bulk.size(); ++at) {
    const double from = bulk[at - 1].high;
    const double to = bulk[at].low;
    const bool is_tiny = ruler.scale == Scale::log && to - from < 1e-2 * std::abs(from);
    if (is_tiny || to - from < ruler.break_bins * step) continue;
    gaps.push_back(ruler.position(to) - ruler.position(from));
  }
  std::ranges::make_heap(gaps);
  while (!gaps.empty() && gaps.front() > ruler.break_bins * length / bins &&
         gaps.front() < length * (1 - 1e-12)) {
    length -= gaps.front();
    std::ranges::pop_heap(gaps);
    gaps.pop_back();
  }
  return length;
}

void set_width(Ruler& ruler, Runs bulk, int bins) {
  const auto measure = [&] {
    const double length = filled_length(bulk, ruler, bins);
    // A single value gets a bin that shows it.
    ruler.width = length > 0 ? std::max(length / bins, 1 / largest)
                             : std::max(1.0, std::abs(ruler.position(ruler.low)));
  };
  if (!ruler.lattice) return measure();
  const double step = ruler.lattice->step;
  if (ruler.scale == Scale::linear) {
    measure();
    ruler.width = step * std::max(1.0, std::round(ruler.width / step));
    return;
  }
  // With knee * width = step, the narrowest bins are one step wide and widen smoothly from there.
  const double least_knee = ruler.low < 0 ? ruler.knee : 0;
  ruler.knee = std::max(least_knee, step);
  for (int round = 0; round < 4; ++round) {
    measure();
    ruler.knee = std::max(least_knee, step * std::min(1 / ruler.width, most_knee_steps));
  }
  ruler.width = std::max(ruler.width, step / std::hypot(ruler.knee, std::max(0.0, ruler.low)));
}

/// With the bulk `trimmed` rows in from each end.
Ruler ruler_of(Runs runs, double trimmed, int bins, std::optional<Scale> scale,
               std::optional<Lattice> lattice) {
  Ruler ruler;
  ruler.lattice = lattice;
  ruler.break_bins = std::max(8.0, bins / 5.0);
  ruler.low = value_from_below(runs, trimmed);
  ruler.high = value_from_above(runs, trimmed);
  if (ruler.low >= ruler.high) {
    // One value holds nearly all rows, so the distinct values set the width.
    const std::size_t outer = runs.size() / 50;
    ruler.low = runs[outer].low;
    ruler.high = runs[runs.size() - 1 - outer].high;
  }
  ruler.scale =
      scale.value_or(is_heavy_tailed(runs, ruler.low, ruler.high) ? Scale::log : Scale::linear);
  if (ruler.scale == Scale::log) ruler.knee = knee_of(runs, ruler.low);
  set_width(ruler, runs_between(runs, ruler.low, ruler.high), bins);
  return ruler;
}

/// Drops the rows of either tail that lie beyond an empty stretch of `gap` in position.
Runs without_far_rows(Runs runs, const Ruler& ruler, double gap) {
  const Runs bulk = runs_between(runs, ruler.low, ruler.high);
  const auto is_near = [&](const Run& below, const Run& above) {
    return ruler.position(above.low) - ruler.position(below.high) < gap;
  };
  auto first = static_cast<std::size_t>(bulk.data() - runs.data());
  std::size_t end = first + bulk.size();
  while (first > 0 && is_near(runs[first - 1], runs[first])) --first;
  while (end < runs.size() && is_near(runs[end - 1], runs[end])) ++end;
  return runs.subspan(first, end - first);
}

}  // namespace

double Ruler::position(double value) const {
  const double scaled = std::clamp(value / knee, -largest, largest);
  return scale == Scale::log ? std::asinh(scaled) : scaled;
}

double Ruler::value(double position) const {
  return std::clamp(knee * (scale == Scale::log ? std::sinh(position) : position), -largest,
                    largest);
}

Ruler choose_ruler(Runs runs, int bins, std::optional<Scale> scale) {
  const std::optional<Lattice> lattice = find_lattice(runs);
  const double rows = rows_of(runs);
  const double trimmed = std::max(rows * tail_share, std::min(3.0, rows / 10));
  Ruler rough = ruler_of(runs, trimmed, bins, scale, lattice);
  // A far heap, such as zeros with rounding noise, can hold the 0.1% quantile and still be a tail.
  const double inner_low = value_from_below(runs, std::max(trimmed, rows * far_share));
  const double inner_high = value_from_above(runs, std::max(trimmed, rows * far_share));
  if (inner_low < inner_high) {
    rough.low = inner_low;
    rough.high = inner_high;
  }
  // Quantiles go by rank, so even they would move with one more row: far rows are not counted.
  const Runs near = without_far_rows(runs, rough, rough.width * bins / 2);
  return ruler_of(near, rows_of(near) * tail_share, bins, scale, lattice);
}

}  // namespace eaglemine
