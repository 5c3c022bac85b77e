#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/explain/explanation.hpp"
#include "core/histogram/binning.hpp"

namespace eaglemine {

/// Finer bins are this many times as many, and coarser ones as many times fewer.
inline constexpr double rerun_factor = 1.5;

/// Analyses `view` again with `factor` times as many bins, and finds each cluster's counterpart
/// by its rows. Nothing if the bins stay as they are, as on columns of a few integers.
[[nodiscard]] std::optional<std::vector<Rerun>> rerun(const View& view, const Binned& binned,
                                                      std::span<const ClusterId> labels,
                                                      std::size_t clusters, Settings settings,
                                                      double factor);

}  // namespace eaglemine
