#pragma once

#include "core/histogram/histogram.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// Opening, flood, Contract, Prune, shoulders and Expand.
[[nodiscard]] TreeStages build_tree(const Histogram& histogram, const Settings& settings);

}  // namespace eaglemine
