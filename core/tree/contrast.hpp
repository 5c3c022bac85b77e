#pragma once

#include <cstdint>

#include "core/histogram/grid.hpp"

namespace eaglemine {

/// How many times its sides a box must hold to stand out from them.
inline constexpr double least_contrast = 1.3;

/// A ridge thinner than a bin rises and falls by up to this factor as it crosses from bin to bin.
inline constexpr double most_ridge_swing = 2.5;

/// What two copies of a box, moved by +offset and -offset, say of the box between them.
struct Sides {
  /// The geometric mean of their rows, which is exact on an even slope. Where one is off the land,
  /// the other's rows.
  double expected = 0;
  double fuller = 0;
};

/// `box` has `volume` and lies on `land`.
[[nodiscard]] Sides sides_of(const Grid& grid, const Box& land, const Box& box, double volume,
                             const Cell& offset);

/// On a `hill`, the box is expected to be higher still if the ground beyond its sides is lower.
enum class Ground : std::uint8_t { slope, hill };

/// The sides of `box` in the direction in which they suggest the most: along the ridge, if on one.
[[nodiscard]] Sides fullest_sides(const Grid& grid, const Box& box, Ground ground);

/// The same for a ridge that bends by up to 45 degrees: the rows that its lower side holds.
[[nodiscard]] double expected_on_bend(const Grid& grid, const Box& box);

/// Does `box` hold clearly more than its sides suggest, in whatever direction they are taken?
/// Along a ridge they hold as much as it does, so no piece of a ridge stands out.
[[nodiscard]] bool stands_out_all_round(const Grid& grid, const Box& box);

}  // namespace eaglemine
