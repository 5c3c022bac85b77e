#pragma once

#include <span>
#include <vector>

#include "core/histogram/grid.hpp"
#include "core/mine/basins.hpp"
#include "core/mine/group.hpp"

namespace eaglemine {

/// Per bin, the index of its group.
using Owners = std::vector<int>;
inline constexpr int no_owner = no_basin;

/// Each bin's group is the one with the highest P(bin), if that is above `least_probability`.
[[nodiscard]] Owners owners_by_probability(const Histogram& histogram,
                                           std::span<const Group> groups, double least_probability);

/// Large groups are hosts, and share the land along its valleys. Small ones are guests on it.
struct Tenancy {
  /// Per group.
  std::vector<bool> is_guest;
  /// Per bin: whose land it is, and whose it is once the guests have claimed theirs.
  Owners hosts;
  Owners owners;
  /// Per bin that a guest claimed, its rows without the guest; else negative.
  std::vector<double> backdrop;
};

/// The main group must be first.
[[nodiscard]] Tenancy owners_by_rows(const Grid& grid, std::span<const double> heights,
                                     std::span<const Group> groups);

}  // namespace eaglemine
