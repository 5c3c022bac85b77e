#pragma once

#include <span>
#include <vector>

#include "core/histogram/axis.hpp"
#include "core/histogram/distribution.hpp"

namespace eaglemine {

/// The log axes of the authors' program, for columns of positive values.
///
/// The first column of whole numbers is the degree. Every other has `bins` equal bins in log
/// space; with 0, the degree's edge count rounded up to tens, or 80, within `most_bins`.
[[nodiscard]] std::vector<Axis> original_axes(std::span<const Distribution> columns, int bins,
                                              int most_bins);

}  // namespace eaglemine
