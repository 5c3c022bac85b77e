#include "core/tree/contrast.hpp"

#include <algorithm>
#include <cmath>

#include "core/tree/evidence.hpp"

namespace eaglemine {

Sides sides_of(const Grid& grid, const Box& land, const Box& box, double volume,
               const Cell& offset) {
  const auto rows_at = [&](int direction) {
    Box side;
    for (int axis = 0; axis < grid.features(); ++axis) {
      side.low[axis] = std::max(land.low[axis], box.low[axis] + (direction * offset[axis]));
      side.high[axis] = std::min(land.high[axis], box.high[axis] + (direction * offset[axis]));
      if (side.low[axis] > side.high[axis]) return -1.0;
    }
    return (grid.rows(side) + 0.5) * volume / grid.volume(side);
  };
  const double before = rows_at(-1);
  const double after = rows_at(1);
  const double fuller = std::max({before, after, 0.5});
  return {before < 0 || after < 0 ? fuller : std::sqrt(before * after), fuller};
}

Sides fullest_sides(const Grid& grid, const Box& box) {
  // Offsets run over the surface on which the copies just touch the box, in this many steps.
  const int most_steps = grid.features() <= 2 ? 8 : 2;
  Cell sizes{};
  Box steps;
  for (int axis = 0; axis < grid.features(); ++axis) {
    sizes[axis] = box.high[axis] - box.low[axis] + 1;
    steps.high[axis] = std::min(most_steps, sizes[axis]);
    steps.low[axis] = axis == 0 ? 0 : -steps.high[axis];
  }
  const Box land = grid.land(box.low);
  const double volume = grid.volume(box);
  Sides fullest;
  for_each_cell(steps, grid.features(), [&](const Cell& step) {
    Cell offset{};
    bool is_clear = false;
    for (int axis = 0; axis < grid.features(); ++axis) {
      offset[axis] = step[axis] * sizes[axis] / steps.high[axis];
      is_clear = is_clear || std::abs(offset[axis]) == sizes[axis];
    }
    if (!is_clear) return;
    const Sides sides = sides_of(grid, land, box, volume, offset);
    if (sides.expected > fullest.expected) fullest = sides;
  });
  return fullest;
}

bool stands_out_all_round(const Grid& grid, const Box& box) {
  const double seen = grid.rows(box);
  const double expected = fullest_sides(grid, box).expected;
  return seen >= 1.3 * expected && poisson_ratio(seen, expected) >= 4;
}

}  // namespace eaglemine
