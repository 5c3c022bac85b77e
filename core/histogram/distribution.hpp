#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace eaglemine {

struct Range {
  double low = 0;
  double high = 0;
};

/// `rows` values from `low` to `high`, both of which occur.
struct Run {
  double low = 0;
  double high = 0;
  double rows = 0;

  [[nodiscard]] bool is_one_value() const { return low == high; }
};

/// A column's values in rising order, whatever the order of its rows.
using Distribution = std::vector<Run>;

/// Summarises the values whose `skips` entry is 0, in linear time. `counts` and `skips` may be
/// empty.
///
/// A run is a single value in the outer 0.3% of the rows, and at the low end of a positive column's
/// values above zero. Elsewhere it may join values within 0.1% of each other, if they hold under
/// 1/256 of the rows.
[[nodiscard]] Distribution distribution_of(std::span<const double> values,
                                           std::span<const double> counts,
                                           std::span<const std::int8_t> skips);

/// Sorts `runs`, and joins those of the same value.
[[nodiscard]] Distribution merged(Distribution runs);

[[nodiscard]] double rows_of(std::span<const Run> runs);

/// The value with `rows` rows below it, or above it. `runs` must not be empty.
[[nodiscard]] double value_from_below(std::span<const Run> runs, double rows);
[[nodiscard]] double value_from_above(std::span<const Run> runs, double rows);

}  // namespace eaglemine
