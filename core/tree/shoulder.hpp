#pragma once

#include "core/histogram/grid.hpp"
#include "core/tree/backdrop.hpp"

namespace eaglemine {

/// A box with the rows seen in it, those expected without a group, and the evidence for one.
struct Shoulder {
  Box box;
  double seen = 0;
  double expected = 0;
  double evidence = 0;
  /// The ground falls away from it on all sides.
  bool is_hill = false;
};

/// Fits the box of `spot` to the rows that stand above a backdrop of `form`, and weighs them.
[[nodiscard]] Shoulder weigh_spot(const Box& spot, const Grid& grid, Backdrop::Form form);

}  // namespace eaglemine
