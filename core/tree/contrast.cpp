#include "core/tree/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// Of the angle between the way in and the way out of a bend: 45 degrees.
constexpr double least_cosine = 0.7;

/// The rows of `box` moved by direction * offset, scaled to `volume`; negative if off the land.
double rows_beside(const Grid& grid, const Box& land, const Box& box, double volume,
                   const Cell& offset, int direction) {
  Box side;
  for (int axis = 0; axis < grid.features(); ++axis) {
    side.low[axis] = std::max(land.low[axis], box.low[axis] + (direction * offset[axis]));
    side.high[axis] = std::min(land.high[axis], box.high[axis] + (direction * offset[axis]));
    if (side.low[axis] > side.high[axis]) return -1;
  }
  return (grid.rows(side) + 0.5) * volume / grid.volume(side);
}

/// The offsets at which a copy of `box` just touches it, all round.
std::vector<Cell> offsets_around(const Box& box, int features) {
  constexpr std::array<int, max_features> most_steps{1, 8, 4, 2, 1};
  Cell sizes{};
  Box steps;
  for (int axis = 0; axis < features; ++axis) {
    sizes[axis] = box.size(axis);
    steps.high[axis] = std::min(most_steps.at(features - 1), sizes[axis]);
    steps.low[axis] = -steps.high[axis];
  }
  std::vector<Cell> offsets;
  for_each_cell(steps, features, [&](const Cell& step) {
    Cell offset{};
    bool is_clear = false;
    for (int axis = 0; axis < features; ++axis) {
      offset[axis] = step[axis] * sizes[axis] / steps.high[axis];
      is_clear = is_clear || std::abs(offset[axis]) == sizes[axis];
    }
    if (is_clear) offsets.push_back(offset);
  });
  return offsets;
}

double dot(const Cell& first, const Cell& second) {
  return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

}  // namespace

Sides sides_of(const Grid& grid, const Box& land, const Box& box, double volume,
               const Cell& offset) {
  const double before = rows_beside(grid, land, box, volume, offset, -1);
  const double after = rows_beside(grid, land, box, volume, offset, 1);
  const double fuller = std::max({before, after, 0.5});
  return {before < 0 || after < 0 ? fuller : std::sqrt(before * after), fuller};
}

Sides fullest_sides(const Grid& grid, const Box& box, Ground ground) {
  const Box land = grid.land(box.low);
  const double volume = grid.volume(box);
  Sides fullest;
  for (Cell offset : offsets_around(box, grid.features())) {
    if (offset < Cell{}) continue;  // Its opposite has the same two sides.
    Sides sides = sides_of(grid, land, box, volume, offset);
    if (ground == Ground::hill) {
      // On a Gaussian the logarithm falls four times as far at twice the distance.
      for (int& step : offset) step *= 2;
      const double further = sides_of(grid, land, box, volume, offset).expected;
      sides.expected *= std::cbrt(std::clamp(sides.expected / further, 1.0, 8.0));
    }
    if (sides.expected > fullest.expected) fullest = sides;
  }
  return fullest;
}

double expected_on_bend(const Grid& grid, const Box& box) {
  const Box land = grid.land(box.low);
  const double volume = grid.volume(box);
  const std::vector<Cell> offsets = offsets_around(box, grid.features());
  std::vector<double> rows;
  rows.reserve(offsets.size());
  for (const Cell& offset : offsets)
    rows.push_back(rows_beside(grid, land, box, volume, offset, 1));
  double expected = 0;
  for (std::size_t first = 0; first < offsets.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const double lower = std::min(rows[first], rows[second]);
      if (lower <= expected) continue;
      const Cell& in = offsets[first];
      const Cell& out = offsets[second];
      if (-dot(in, out) >= least_cosine * std::sqrt(dot(in, in) * dot(out, out))) expected = lower;
    }
  }
  return expected;
}

bool stands_out_all_round(const Grid& grid, const Box& box) {
  const double seen = grid.rows(box);
  const double expected = fullest_sides(grid, box, Ground::slope).expected;
  return seen >= least_contrast * expected && poisson_ratio(seen, expected) >= 4;
}

}  // namespace eaglemine
