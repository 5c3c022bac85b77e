#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/axis.hpp"

namespace eaglemine {

inline constexpr int max_features = 5;
inline constexpr int max_axis_bins = 4096;
/// The limit on the product of the axes' sizes.
inline constexpr std::int64_t max_grid_cells = std::int64_t{1} << 24;
inline constexpr double max_bin_rows = 1e15;

/// A place on the grid, empty or not. Coordinates past the last feature are 0.
using Cell = std::array<int, max_features>;

/// The position of a non-empty bin in its histogram.
using BinIndex = std::int32_t;
inline constexpr BinIndex no_bin = -1;

/// A rising list of bins.
using Bins = std::vector<BinIndex>;

/// The non-empty bins of a grid, in lexicographic order of their cells.
struct Histogram {
  std::vector<Axis> axes;
  /// One coordinate per axis for each bin.
  std::vector<std::uint16_t> cells;
  /// Rows per bin: whole numbers above 0.
  std::vector<double> counts;
  /// Per bin, the sum of a weight column over its rows; empty without one.
  std::vector<double> weights;

  [[nodiscard]] int features() const { return static_cast<int>(axes.size()); }
  [[nodiscard]] BinIndex size() const { return static_cast<BinIndex>(counts.size()); }

  [[nodiscard]] Cell cell(BinIndex bin) const {
    Cell cell{};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      cell[axis] = cells[(bin * axes.size()) + axis];
    }
    return cell;
  }
};

/// The product of the axes' sizes.
[[nodiscard]] std::int64_t grid_cells(std::span<const Axis> axes);

[[nodiscard]] double total_rows(const Histogram& histogram);
[[nodiscard]] double rows_in(const Histogram& histogram, std::span<const BinIndex> bins);

/// The volume of `cell` relative to an even grid: the product of its axes' widths.
[[nodiscard]] double cell_volume(const Histogram& histogram, const Cell& cell);

/// Throws InputError unless `axes` keep every rule stated on them, and the limits above.
void check_axes(std::span<const Axis> axes);

/// Throws InputError unless `histogram` keeps every rule stated on it and on its axes.
void check_histogram(const Histogram& histogram);

}  // namespace eaglemine
