#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// `stages.pruned` with `shoulders` under their parents, numbered on from the raw tree.
///
/// A leaf that gets shoulders goes on as their sibling. So does the root, where most rows are too
/// scattered to form an island: they are then the main cluster, not the one dense spot among them.
[[nodiscard]] IslandTree graft(const TreeStages& stages, std::vector<Island> shoulders,
                               const Histogram& histogram, const Settings& settings);

}  // namespace eaglemine
