#pragma once

#include <span>
#include <vector>

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// The groups that water cannot part from a slope, or that are too sparse to form an island.
///
/// Spots are weighed against their backdrops, strongest first. One that passes, and is not a leaf
/// of `tree` already, is returned as an island whose parent is the deepest that holds it. Ids are
/// unset.
[[nodiscard]] std::vector<Island> find_shoulders(const IslandTree& tree, const Grid& grid,
                                                 std::span<const double> heights,
                                                 const Settings& settings);

}  // namespace eaglemine
