#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/histogram/view.hpp"
#include "core/settings.hpp"

namespace eaglemine {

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

/// The same, for a view that is already screened.
[[nodiscard]] std::vector<Axis> choose_axes(const View& view, const Skips& skips,
                                            const Settings& settings);

/// Counts the rows of `view` on `axes`.
[[nodiscard]] Binned count_rows(const View& view, std::vector<Axis> axes, const Settings& settings);

}  // namespace eaglemine
