#pragma once

#include <span>

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Adds the groups that water cannot part from a slope, or that are too sparse to form an island.
///
/// Each spot is weighed against its backdrop, by the same evidence and excess as a branch. One that
/// passes, and is not already a leaf, becomes a child of the deepest island that holds it. If that
/// island was a leaf, the rest of its top becomes the sibling. New ids start at `next_id`.
[[nodiscard]] IslandTree graft_shoulders(IslandTree tree, IslandId next_id, const Grid& grid,
                                         std::span<const double> heights, const Settings& settings);

}  // namespace eaglemine
