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
};

/// The best spot of any shape at each bin, by falling contrast. A quick and generous first sieve.
[[nodiscard]] std::vector<Spot> find_spots(const Grid& grid, const Settings& settings);

}  // namespace eaglemine
