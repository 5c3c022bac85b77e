#include "core/tree/opening.hpp"

#include <algorithm>
#include <cmath>

namespace eaglemine {

std::vector<double> heights_of(const Histogram& histogram) {
  std::vector<double> heights(histogram.size());
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    const double density = histogram.counts[bin] / cell_volume(histogram, histogram.cell(bin));
    heights[bin] = std::log2(1 + std::max(1.0, density));
  }
  return heights;
}

std::vector<double> opened(const Grid& grid, std::span<const double> heights, Opening opening) {
  if (opening == Opening::none) return {heights.begin(), heights.end()};
  std::vector<double> result(heights.size());
  for (BinIndex corner = 0; corner < std::ssize(heights); ++corner) {
    const Cell cell = grid.histogram().cell(corner);
    const Box probe{cell, grid.around({cell, cell}, 1).high};
    int covered = 0;
    double lowest = HUGE_VAL;
    grid.for_each_bin(probe, [&](BinIndex bin) {
      ++covered;
      lowest = std::min(lowest, heights[bin]);
    });
    if (covered < 1 << grid.features()) continue;
    grid.for_each_bin(probe, [&](BinIndex bin) {
      result[bin] = std::max(result[bin], opening == Opening::once ? heights[bin] : lowest);
    });
  }
  return result;
}

}  // namespace eaglemine
