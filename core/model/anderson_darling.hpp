#pragma once

#include <span>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine {

/// The original's test of `model` on an island: the upper-tail test for left-truncated data on
/// each axis or, if the model has no bounds, the ordinary test along each principal axis.
/// Each component is tested on the bins most likely under it, and all must pass.
[[nodiscard]] TestOutcome test_anderson_darling(const Histogram& histogram,
                                                std::span<const BinIndex> bins, const Model& model,
                                                double significance);

}  // namespace eaglemine
