#pragma once

#include <vector>

#include "core/histogram/grid.hpp"
#include "core/mine/group.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

struct Search {
  std::vector<Visit> visits;
  /// Exactly one is the main group.
  std::vector<Group> groups;
};

/// Searches the expanded tree breadth first, from the root's children, or the root if it has none.
///
/// Each island is fitted and tested. If the fit is accepted the island is kept; if not, the search
/// goes on to its children, or keeps it if it has none.
[[nodiscard]] Search explore(const Grid& grid, const TreeStages& stages, const Settings& settings);

}  // namespace eaglemine
