#include "core/tree/spots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// The sizes of box to try. Beyond two features there would be too many, so only cubes and rods.
std::vector<Cell> shapes_for(int features) {
  std::vector<Cell> shapes;
  if (features <= 2) {
    constexpr std::array sides{1, 2, 3, 5, 8, 13};
    for (const int width : sides) {
      for (const int height : sides) {
        if (features == 2 ? width * height <= 104 : height == 1) shapes.push_back({width, height});
      }
    }
    return shapes;
  }
  for (int side = 1; side <= (features == 3 ? 4 : 2); ++side)
    shapes.push_back({side, side, side, side, side});
  for (int axis = 0; axis < features; ++axis) {
    shapes.push_back({1, 1, 1, 1, 1});
    shapes.back()[axis] = 4;
  }
  return shapes;
}

/// The ratio for `box` in the weakest of the straight and diagonal directions; 0 if below `least`.
double contrast_on(const Grid& grid, const Box& land, const Box& box, double seen,
                   double least_excess, double least) {
  const double volume = grid.volume(box);
  double highest = 0;
  const auto stands_out = [&](const Cell& offset) {
    const Sides sides = sides_of(grid, land, box, volume, offset);
    highest = std::max(highest, sides.expected);
    // (n - e)^2 / 2e is above the ratio, and needs no logarithm.
    return seen >= least_excess * highest && seen >= 0.5 * sides.fuller &&
           (seen - highest) * (seen - highest) >= 2 * least * highest;
  };
  const auto size = [&](int axis) { return box.high[axis] - box.low[axis] + 1; };
  for (int first = grid.features() - 1; first >= 0; --first) {
    Cell offset{};
    offset[first] = size(first);
    if (!stands_out(offset)) return 0;
    for (int second = first + 1; second < grid.features(); ++second) {
      for (const int direction : {1, -1}) {
        offset[second] = direction * size(second);
        if (!stands_out(offset)) return 0;
      }
      offset[second] = 0;
    }
  }
  return poisson_ratio(seen, highest);
}

}  // namespace

std::vector<Spot> find_spots(const Grid& grid, const Settings& settings) {
  const std::vector<Cell> shapes = shapes_for(grid.features());
  const double least_excess = 1 + ((settings.min_excess - 1) * 0.7);
  std::vector<Spot> spots;
  for (BinIndex bin = 0; bin < grid.histogram().size(); ++bin) {
    const Cell cell = grid.histogram().cell(bin);
    const Box land = grid.land(cell);
    Spot best{.box = {}, .contrast = settings.min_evidence * 0.5};
    bool is_found = false;
    for (const Cell& shape : shapes) {
      Box box;
      bool is_on_stride = true;
      for (int axis = 0; axis < grid.features(); ++axis) {
        // A long box hardly changes when it moves by one bin.
        is_on_stride = is_on_stride && cell[axis] % (1 + static_cast<int>(shape[axis] / 5)) == 0;
        box.low[axis] = std::max(land.low[axis], cell[axis] - ((shape[axis] - 1) / 2));
        box.high[axis] = std::min(land.high[axis], cell[axis] + (shape[axis] / 2));
      }
      if (!is_on_stride) continue;
      const double seen = grid.rows(box);
      if (seen < settings.min_island_rows) continue;
      const double contrast = contrast_on(grid, land, box, seen, least_excess, best.contrast);
      if (contrast > best.contrast) {
        best = {box, contrast};
        is_found = true;
      }
    }
    if (is_found) spots.push_back(best);
  }
  std::ranges::stable_sort(spots, std::greater{}, &Spot::contrast);
  return spots;
}

}  // namespace eaglemine
