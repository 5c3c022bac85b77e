#include "core/mine/scan_columns.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "core/histogram/blocks.hpp"

namespace eaglemine {
namespace {

constexpr std::size_t max_coarse_values = 10;
constexpr std::size_t min_counter_rows = 3;
constexpr std::size_t tie_search_rows = 256;

constexpr auto is_finite = [](double value) { return std::isfinite(value); };

/// The number of distinct finite values, counted no further than `limit`.
std::size_t distinct_values(std::span<const double> values, std::size_t limit) {
  std::vector<double> seen;
  for (const double value : values) {
    if (std::isfinite(value) && std::ranges::find(seen, value) == seen.end()) {
      seen.push_back(value);
      if (seen.size() == limit) {
        break;
      }
    }
  }
  return seen.size();
}

/// Whether the values move by one fixed step from row to row, like 10, 20, 30 or a clock.
bool steps_evenly(std::span<const double> values) {
  const double step = values[1] - values[0];
  return step != 0 && std::ranges::adjacent_find(values, [&](double before, double after) {
                        return !(std::abs(after - before - step) <= 1e-6 * std::abs(step));
                      }) == values.end();
}

bool has_tie(std::span<const double> values) {
  const auto filled = std::ranges::count_if(values, is_finite);
  return std::cmp_less(distinct_values(values, values.size()), filled);
}

/// Whether whole numbers lie too close together to be all different by chance. A measure has
/// about one tie for every two values that differ by 1, so 20 such pairs and no tie has odds of
/// e^-10. This finds a counter that was shuffled or filtered.
bool avoids_ties(std::span<const double> values) {
  constexpr std::size_t min_adjacent_pairs = 20;
  constexpr double max_span_per_row = 64;
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const double value : values) {
    if (std::isfinite(value)) {
      if (value != std::floor(value)) {
        return false;
      }
      low = std::min(low, value);
      high = std::max(high, value);
    }
  }
  if (high - low > max_span_per_row * static_cast<double>(values.size())) {
    return false;
  }
  std::vector<bool> taken(static_cast<std::size_t>(high - low) + 3);
  std::size_t adjacent_pairs = 0;
  for (const double value : values) {
    if (std::isfinite(value)) {
      const std::size_t place = static_cast<std::size_t>(value - low) + 1;
      if (taken[place]) {
        return false;
      }
      taken[place] = true;
      adjacent_pairs += (taken[place - 1] ? 1 : 0) + (taken[place + 1] ? 1 : 0);
    }
  }
  return adjacent_pairs >= std::min(min_adjacent_pairs, values.size() - 1);
}

}  // namespace

ColumnRole column_role(std::span<const double> values) {
  const std::size_t distinct = distinct_values(values, max_coarse_values + 1);
  if (distinct <= 1) {
    return ColumnRole::constant;
  }
  // Nearly every measure has a tie in its first rows, which spares a pass over all.
  const auto head = values.first(std::min(values.size(), tie_search_rows));
  if (values.size() >= min_counter_rows &&
      (steps_evenly(values) || (!has_tie(head) && avoids_ties(values)))) {
    return ColumnRole::counter;
  }
  // Past half of the rows and twice the coarse limit, the count changes nothing.
  const std::size_t enough = std::max((values.size() + 1) / 2, 2 * max_coarse_values);
  std::size_t filled = 0;
  for_each_block(values.size(), [&](std::size_t first, std::size_t size) {
    if (filled < enough) filled += std::ranges::count_if(values.subspan(first, size), is_finite);
  });
  // In a table of a few rows, few values say nothing about the column.
  if (distinct <= max_coarse_values && 2 * distinct <= filled) {
    return distinct == 2 ? ColumnRole::flag : ColumnRole::coarse;
  }
  return 2 * filled < values.size() ? ColumnRole::sparse : ColumnRole::measure;
}

}  // namespace eaglemine
