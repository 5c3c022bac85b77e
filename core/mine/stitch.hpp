#pragma once

#include <vector>

#include "core/histogram/grid.hpp"
#include "core/mine/group.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Joins groups that one Gaussian describes, and returns every pair that it weighed.
///
/// A pair is weighed if neither is the main group, no axis break parts them, and their means are
/// closer than 2 max(1, the largest sum of their deviations on an axis). Of the pairs whose union
/// passes the test, the one with the least loss is merged, and so on. By `description`, only a gain
/// will do.
[[nodiscard]] std::vector<Stitch> stitch(std::vector<Group>& groups, const Grid& grid,
                                         const Settings& settings);

}  // namespace eaglemine
