#pragma once

#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Removes every only child, except the root's. Its children go to its parent, which keeps its own
/// bins and level.
[[nodiscard]] IslandTree contract(const IslandTree& tree);

}  // namespace eaglemine
