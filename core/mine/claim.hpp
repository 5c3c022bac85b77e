#pragma once

#include <vector>

#include "core/histogram/grid.hpp"

namespace eaglemine {

/// A bin that a small cluster takes, with the rows that it would hold without the cluster.
struct Claim {
  BinIndex bin = no_bin;
  double backdrop = 0;
};

/// The bins near `core` in which a small cluster has about as many rows as its backdrop, or more.
///
/// The cluster is a Gaussian on top of the backdrop, fitted by expectation-maximisation. A bin of
/// `core` that is far above the backdrop is taken whatever the Gaussian says.
[[nodiscard]] std::vector<Claim> claim_bins(const Grid& grid, const Bins& core);

}  // namespace eaglemine
