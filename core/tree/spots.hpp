#pragma once

#include <vector>

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// A box that holds more rows than the boxes on its two sides suggest, in every direction.
struct Spot {
  Box box;
  /// The least log-likelihood ratio over the directions.
  double contrast = 0;
  /// A large box, which is tried only where rows are too sparse to form an island.
  bool is_wide = false;
};

/// The ratio of rows seen to rows expected that a box needs: `min_excess`, or twice that if it
/// `must_be_apart`. With four features or more it always must, since bins are then so coarse that a
/// hill's own curvature passes for a shoulder.
[[nodiscard]] inline double least_excess(const Grid& grid, const Settings& settings,
                                         bool must_be_apart) {
  return settings.min_excess * (must_be_apart || grid.features() >= 4 ? 2 : 1);
}

/// The best narrow and the best wide spot at each bin, by falling contrast. A quick and generous
/// first sieve.
[[nodiscard]] std::vector<Spot> find_spots(const Grid& grid, const Settings& settings);

}  // namespace eaglemine
