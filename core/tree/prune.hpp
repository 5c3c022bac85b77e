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
/// By `evidence`: a branch with n rows, where the water level at which it split off predicts e,
/// survives if n ln(n/e) - (n - e) reaches `min_evidence` and n/e reaches `min_excess`, at its best
/// level in `stages.raw`, unless it is a bead on a ridge. What is left is contracted again.
[[nodiscard]] IslandTree prune(const TreeStages& stages, const Grid& grid,
                               const Settings& settings);

/// Its evidence and its excess both reach what `settings` ask.
[[nodiscard]] bool is_real(const Island& island, const Settings& settings);

/// Sets `seen`, `expected` and `evidence` on each island of `stages.contracted`.
void weigh_branches(TreeStages& stages, const Grid& grid, const Settings& settings);

}  // namespace eaglemine
