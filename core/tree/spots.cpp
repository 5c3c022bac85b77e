#include "core/tree/spots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>

#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// In rows per bin: denser than this, a large group is an island and needs no wide box.
constexpr double most_wide_density = 3;

/// The sizes of box to try. Beyond two features there would be too many, so only cubes and rods.
std::vector<Cell> shapes_for(int features, bool is_wide) {
  constexpr std::array sides{1, 2, 3, 5, 8, 13, 21, 34};
  constexpr std::array<int, max_features> longest_cube{21, 34, 8, 3, 3};
  constexpr std::array<int, max_features> longest_narrow_cube{8, 8, 3, 2, 2};
  const int narrow = longest_narrow_cube.at(features - 1);
  std::vector<Cell> shapes;
  for (const int side : sides) {
    if (side <= longest_cube.at(features - 1) && (side > narrow) == is_wide)
      shapes.push_back({side, side, side, side, side});
    for (const int other : sides) {
      const bool is_oblong = features == 2 && other != side && std::max(side, other) <= 13;
      if (is_oblong && (side * other > 100) == is_wide) shapes.push_back({side, other});
    }
  }
  for (int axis = 0; features > 2 && !is_wide && axis < features; ++axis) {
    shapes.push_back({1, 1, 1, 1, 1});
    shapes.back()[axis] = 4;
  }
  return shapes;
}

/// The ratio for `box` in the weakest of the straight and diagonal directions; 0 if below `least`.
double contrast_on(const Grid& grid, const Box& land, const Box& box, double seen, double excess,
                   double least) {
  const double volume = grid.volume(box);
  double highest = 0;
  const auto stands_out = [&](const Cell& offset) {
    const Sides sides = sides_of(grid, land, box, volume, offset);
    highest = std::max(highest, sides.expected);
    // (n - e)^2 / 2e is above the ratio, and needs no logarithm.
    return seen >= excess * highest && seen >= sides.fuller / 2 &&
           (seen - highest) * (seen - highest) >= 2 * least * highest;
  };
  for (int first = grid.features() - 1; first >= 0; --first) {
    Cell offset{};
    offset[first] = box.size(first);
    if (!stands_out(offset)) return 0;
    for (int second = first + 1; second < grid.features(); ++second) {
      for (const int direction : {1, -1}) {
        offset[second] = direction * box.size(second);
        if (!stands_out(offset)) return 0;
      }
      offset[second] = 0;
    }
  }
  return poisson_ratio(seen, highest);
}

/// A box of `shape` around `cell`, unless it is so long that a box nearby will do.
std::optional<Box> box_at(const Cell& cell, const Cell& shape, const Box& land, int features) {
  Box box;
  for (int axis = 0; axis < features; ++axis) {
    if ((cell[axis] - land.low[axis]) % (1 + (shape[axis] / 5)) != 0) return std::nullopt;
    box.low[axis] = std::max(land.low[axis], cell[axis] - ((shape[axis] - 1) / 2));
    box.high[axis] = std::min(land.high[axis], cell[axis] + (shape[axis] / 2));
  }
  return box;
}

void add_spots(std::vector<Spot>& spots, const Grid& grid, bool is_wide, const Settings& settings) {
  const std::vector<Cell> shapes = shapes_for(grid.features(), is_wide);
  const double excess = std::lerp(1, least_excess(grid, settings, is_wide), 0.7);
  const double evidence = settings.min_evidence / 2;
  for (BinIndex bin = 0; bin < grid.histogram().size(); ++bin) {
    const Cell cell = grid.histogram().cell(bin);
    const Box land = grid.land(cell);
    Spot best{.box = {}, .contrast = evidence, .is_wide = is_wide};
    for (const Cell& shape : shapes) {
      const std::optional<Box> box = box_at(cell, shape, land, grid.features());
      if (!box) continue;
      const double seen = grid.rows(*box);
      if (seen < settings.min_island_rows ||
          (is_wide && seen > most_wide_density * grid.volume(*box)))
        continue;
      const double contrast = contrast_on(grid, land, *box, seen, excess, best.contrast);
      if (contrast > best.contrast) best = {*box, contrast, is_wide};
    }
    if (best.contrast > evidence) spots.push_back(best);
  }
}

}  // namespace

std::vector<Spot> find_spots(const Grid& grid, const Settings& settings) {
  std::vector<Spot> spots;
  for (const bool is_wide : {false, true}) add_spots(spots, grid, is_wide, settings);
  std::ranges::stable_sort(spots, std::greater{}, &Spot::contrast);
  return spots;
}

}  // namespace eaglemine
