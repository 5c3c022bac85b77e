#pragma once

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Sets `seen`, `expected` and `evidence` on each island of `stages.contracted`.
///
/// A branch has n rows where the water level at which it split off predicts e. Its evidence is
/// n ln(n/e) - (n - e), at its best level in `stages.raw`.
void weigh_branches(TreeStages& stages, const Grid& grid, const Settings& settings);

/// Its evidence reaches `min_evidence`, and n/e reaches `min_excess`.
[[nodiscard]] bool is_real(const Island& island, const Settings& settings);

}  // namespace eaglemine
