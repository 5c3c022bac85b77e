#include "core/histogram/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <string>

#include "core/error.hpp"

namespace eaglemine {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw InputError(std::string("The histogram is not valid: ") + rule + ".");
}

bool all_finite(const std::vector<double>& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

void check_axis(const Axis& axis) {
  require(axis.size() >= 1 && axis.size() <= max_axis_bins, "an axis needs 1 to 4096 bins");
  require(all_finite(axis.edges) &&
              std::ranges::adjacent_find(axis.edges, std::greater_equal{}) == axis.edges.end(),
          "the edges of an axis must rise");
  require(axis.widths.size() + 1 == axis.edges.size() &&
              std::ranges::all_of(axis.widths, [](double w) { return w >= 1e-3 && w <= 1e3; }),
          "each bin of an axis needs a relative width between 0.001 and 1000");
  require(std::ranges::is_sorted(axis.breaks) &&
              std::ranges::all_of(axis.breaks, [&](int at) { return at >= 0 && at < axis.size(); }),
          "the breaks of an axis must be among its bins, in order");
  require(std::isfinite(axis.step) && axis.step >= 0, "the step of an axis must not be negative");
}

}  // namespace

std::int64_t grid_cells(std::span<const Axis> axes) {
  std::int64_t cells = 1;
  for (const Axis& axis : axes) cells *= axis.size();
  return cells;
}

double total_rows(const Histogram& histogram) {
  return std::accumulate(histogram.counts.begin(), histogram.counts.end(), 0.0);
}

double rows_in(const Histogram& histogram, std::span<const BinIndex> bins) {
  double rows = 0;
  for (const BinIndex bin : bins) rows += histogram.counts[bin];
  return rows;
}

double cell_volume(const Histogram& histogram, const Cell& cell) {
  double volume = 1;
  for (int axis = 0; axis < histogram.features(); ++axis) {
    volume *= histogram.axes[axis].widths[cell[axis]];
  }
  return volume;
}

void check_axes(std::span<const Axis> axes) {
  require(!axes.empty() && axes.size() <= max_features, "it needs 1 to 5 axes");
  for (const Axis& axis : axes) check_axis(axis);
  if (const std::int64_t cells = grid_cells(axes); cells > max_grid_cells) {
    throw InputError("The grid would have " + std::to_string(cells) + " cells; the limit is " +
                     std::to_string(max_grid_cells) + ". Use fewer bins or fewer features.");
  }
}

void check_histogram(const Histogram& histogram) {
  check_axes(histogram.axes);
  require(histogram.size() > 0, "it holds no rows");
  require(histogram.cells.size() == histogram.counts.size() * histogram.axes.size(),
          "each bin needs one coordinate per axis");
  require(histogram.weights.empty() || (histogram.weights.size() == histogram.counts.size() &&
                                        all_finite(histogram.weights)),
          "each bin needs a finite weight, or none may have one");
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    const double count = histogram.counts[bin];
    require(count >= 1 && count <= max_bin_rows && count == std::floor(count),
            "counts must be whole numbers from 1 to 10^15");
    const Cell cell = histogram.cell(bin);
    require(bin == 0 || histogram.cell(bin - 1) < cell, "its bins must be in order, each once");
    for (int axis = 0; axis < histogram.features(); ++axis) {
      require(cell[axis] < histogram.axes[axis].size(), "a bin lies outside its axes");
    }
  }
}

}  // namespace eaglemine
