#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/binning.hpp"
#include "core/result.hpp"

namespace eaglemine {

/// Rows of a table, counted from 0.
using RowList = std::vector<std::uint32_t>;

/// For each cluster by id, its rows, or a fixed pseudo-random draw of them where it has more than
/// the limit. A pre-counted row stands in the list as often as its count warrants.
[[nodiscard]] std::vector<RowList> sample_members(const Binned& binned,
                                                  std::span<const double> counts,
                                                  std::span<const ClusterId> labels,
                                                  std::size_t clusters);

inline constexpr std::size_t main_sample_rows = 20'000;
inline constexpr std::size_t cluster_sample_rows = 2'000;

}  // namespace eaglemine
