#pragma once

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Removes from `stages.contracted` the branches that are noise. Ids of survivors are kept.
///
/// By `share`: top down, all children of an island go if together they hold less than
/// `min_children_share` of its sum of (1 + rows per bin).
///
/// By `evidence`: a branch survives if it `is_real` and is no bead on a ridge. What is left is
/// contracted again.
[[nodiscard]] IslandTree prune(const TreeStages& stages, const Grid& grid,
                               const Settings& settings);

}  // namespace eaglemine
