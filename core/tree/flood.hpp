#pragma once

#include <span>

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"
#include "core/tree/island_tree.hpp"

namespace eaglemine {

/// The raw water-level tree.
///
/// The root holds every bin. Water rises from 1 in steps of `level_step`; an island is a connected
/// set of bins at or above it, if large enough, and its parent holds it one level lower. Islands
/// are numbered by level, then by their first bin.
[[nodiscard]] IslandTree flood(const Grid& grid, std::span<const double> heights,
                               const Settings& settings);

}  // namespace eaglemine
