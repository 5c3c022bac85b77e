#pragma once

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Is `island`, a low peak of `tree`, only a stretch of a ridge?
///
/// A thin ridge dips where it crosses from bin to bin, and a low one wherever a few counts happen
/// to be small. The water then parts it, though a person sees one ridge.
[[nodiscard]] bool is_bead(const Island& island, const IslandTree& tree, const Grid& grid,
                           const Settings& settings);

}  // namespace eaglemine
