#include "core/histogram/grid.hpp"

#include <algorithm>
#include <numeric>

namespace eaglemine {
namespace {

std::vector<double> sums_before(const std::vector<double>& values) {
  std::vector<double> sums(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  return sums;
}

}  // namespace

Grid::Grid(const Histogram& histogram)
    : histogram_(&histogram),
      features_(histogram.features()),
      filled_(grid_cells(histogram.axes)),
      rows_before_(sums_before(histogram.counts)) {
  for (int axis = 0; axis < features_; ++axis) {
    sizes_[axis] = histogram.axes[axis].size();
    width_before_[axis] = sums_before(histogram.axes[axis].widths);
  }
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) filled_.insert(number(histogram.cell(bin)));
  filled_.seal();
}

BinIndex Grid::find(const Cell& cell) const {
  const std::uint32_t at = number(cell);
  const BinIndex bin = filled_.rank(at);
  return filled_.rank(at + 1) > bin ? bin : no_bin;
}

Box Grid::around(const Box& box, int margin) const {
  Box grown;
  for (int axis = 0; axis < features_; ++axis) {
    grown.low[axis] = std::max(0, box.low[axis] - margin);
    grown.high[axis] = std::min(sizes_[axis] - 1, box.high[axis] + margin);
  }
  return grown;
}

Box Grid::land(const Cell& cell) const {
  Box land = around({cell, cell}, max_axis_bins);
  for (int axis = 0; axis < features_; ++axis) {
    for (const int at : histogram_->axes[axis].breaks) {
      if (at < cell[axis]) land.low[axis] = at + 1;
      if (at > cell[axis]) land.high[axis] = std::min(land.high[axis], at - 1);
    }
  }
  return land;
}

double Grid::rows(const Box& box) const {
  double rows = 0;
  for_each_run(box,
               [&](BinIndex from, BinIndex to) { rows += rows_before_[to] - rows_before_[from]; });
  return rows;
}

double Grid::volume(const Box& box) const {
  double volume = 1;
  for (int axis = 0; axis < features_; ++axis) {
    volume *= width_before_[axis][box.high[axis] + 1] - width_before_[axis][box.low[axis]];
  }
  return volume;
}

Box bounding_box(const Histogram& histogram, std::span<const BinIndex> bins) {
  Box box{histogram.cell(bins.front()), histogram.cell(bins.front())};
  for (const BinIndex bin : bins) {
    const Cell cell = histogram.cell(bin);
    for (int axis = 0; axis < histogram.features(); ++axis) {
      box.low[axis] = std::min(box.low[axis], cell[axis]);
      box.high[axis] = std::max(box.high[axis], cell[axis]);
    }
  }
  return box;
}

bool contains(const Box& box, const Cell& cell) { return !is_empty(overlap(box, {cell, cell})); }

Box overlap(const Box& first, const Box& second) {
  Box both;
  for (int axis = 0; axis < max_features; ++axis) {
    both.low[axis] = std::max(first.low[axis], second.low[axis]);
    both.high[axis] = std::min(first.high[axis], second.high[axis]);
  }
  return both;
}

bool is_empty(const Box& box) {
  for (int axis = 0; axis < max_features; ++axis) {
    if (box.low[axis] > box.high[axis]) return true;
  }
  return false;
}

}  // namespace eaglemine
