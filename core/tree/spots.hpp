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

/// With four features or more, bins are so coarse that a hill's own curvature passes for a
/// shoulder. A spot must then have twice the excess.
[[nodiscard]] inline bool is_coarse(const Grid& grid) { return grid.features() >= 4; }

/// The best narrow and the best wide spot at each bin, by falling contrast. A quick and generous
/// first sieve.
[[nodiscard]] std::vector<Spot> find_spots(const Grid& grid, const Settings& settings);

}  // namespace eaglemine
