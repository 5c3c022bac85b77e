#pragma once

#include <span>
#include <vector>

#include "core/histogram/grid.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Per bin, log2(1 + rows / volume), and at least 1 so that the lowest level holds every bin.
[[nodiscard]] std::vector<double> heights_of(const Histogram& histogram);

/// The heights after an opening with a 2 x ... x 2 probe; 0 for a bin that it removes.
///
/// `once` removes the bins that are in no full probe of non-empty bins. `every_level` does the same
/// at each water level, so a bin sinks to the highest level at which a probe still covers it.
[[nodiscard]] std::vector<double> opened(const Grid& grid, std::span<const double> heights,
                                         Opening opening);

}  // namespace eaglemine
