#include "core/tree/spots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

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

/// `box` moved by its own size along `axis`.
Box shifted(Box box, int axis, int direction) {
  const int shift = direction * (box.high[axis] - box.low[axis] + 1);
  box.low[axis] += shift;
  box.high[axis] += shift;
  return box;
}

double contrast_on(const Grid& grid, const Box& land, const Box& box, double seen,
                   double least_excess, double least) {
  const double volume = grid.volume(box);
  // Rows that a neighbour has in the box's volume; negative if it is off the land.
  const auto rows_like = [&](const Box& neighbour) {
    const Box part = overlap(neighbour, land);
    return is_empty(part) ? -1 : (grid.rows(part) + 0.5) * volume / grid.volume(part);
  };
  double highest = 0;
  const auto stands_out = [&](const Box& before, const Box& after) {
    const double first = rows_like(before);
    const double second = rows_like(after);
    const double expected =
        first < 0 || second < 0 ? std::max({first, second, 0.5}) : std::sqrt(first * second);
    if (std::max(first, second) * 0.5 > seen) return false;
    if (expected <= highest) return true;
    highest = expected;
    return seen >= least_excess * expected && poisson_ratio(seen, expected) >= least;
  };
  for (int axis = grid.features() - 1; axis >= 0; --axis) {
    if (!stands_out(shifted(box, axis, -1), shifted(box, axis, 1))) return 0;
  }
  for (int first = 1; first < grid.features(); ++first) {
    const Box before = shifted(box, first, -1);
    const Box after = shifted(box, first, 1);
    for (int second = 0; second < first; ++second) {
      if (!stands_out(shifted(before, second, -1), shifted(after, second, 1)) ||
          !stands_out(shifted(before, second, 1), shifted(after, second, -1))) {
        return 0;
      }
    }
  }
  return poisson_ratio(seen, highest);
}

}  // namespace

double contrast_of(const Grid& grid, const Box& box, double least_excess, double least) {
  return contrast_on(grid, grid.land(box.low), box, grid.rows(box), least_excess, least);
}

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
      for (int axis = 0; axis < grid.features(); ++axis) {
        box.low[axis] = std::max(land.low[axis], cell[axis] - ((shape[axis] - 1) / 2));
        box.high[axis] = std::min(land.high[axis], cell[axis] + (shape[axis] / 2));
      }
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
