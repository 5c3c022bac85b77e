#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/histogram/distribution.hpp"
#include "core/histogram/histogram.hpp"
#include "core/settings.hpp"

namespace eaglemine {

struct Feature {
  std::string name;
  /// One per row. A row with a value that is not finite is skipped.
  std::span<const double> values;
  /// Chosen from the values if not given.
  std::optional<Scale> scale;
  /// Rows outside are skipped, so the bins spread over this range alone.
  std::optional<Range> range;
};

/// The columns that make a histogram. All have the same length.
struct View {
  std::vector<Feature> features;
  /// How many rows each row stands for; empty if each counts once.
  std::span<const double> counts;
  /// Summed per bin; empty without a weight column.
  std::span<const double> weights;
};

/// What `Binned::row_bins` holds for a row that is in no bin.
inline constexpr BinIndex skipped_missing = -1;
inline constexpr BinIndex skipped_not_positive = -2;
inline constexpr BinIndex skipped_out_of_range = -3;

struct Binned {
  Histogram histogram;
  /// Per row, its bin, or the negative reason why it was skipped.
  std::vector<BinIndex> row_bins;
};

/// The bins across the bulk of each axis where `Settings::bins` is 0.
[[nodiscard]] int automatic_bins(double rows, int features);

/// Chooses an axis for each feature. Row order does not matter.
/// Throws InputError if no row is usable.
[[nodiscard]] std::vector<Axis> choose_axes(const View& view, const Settings& settings);

/// Counts the rows of `view` on `axes`.
[[nodiscard]] Binned count_rows(const View& view, std::vector<Axis> axes, const Settings& settings);

/// Counts the rows of `view` on the axes that `choose_axes` gives.
[[nodiscard]] Binned bin_rows(const View& view, const Settings& settings);

}  // namespace eaglemine
