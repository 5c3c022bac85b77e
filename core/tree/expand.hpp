#pragma once

#include "core/histogram/grid.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Gives each island a `ring` of the bins around it, so that a fit sees its foot as well.
///
/// Top down. Siblings, smallest first, each add one ring a round, inside their parent's expanded
/// bins. An island stops once it has doubled; all stop after the round in which two rings meet.
[[nodiscard]] IslandTree expand(IslandTree tree, const Grid& grid);

}  // namespace eaglemine
