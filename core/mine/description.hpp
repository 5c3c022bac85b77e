#pragma once

#include <span>

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"

namespace eaglemine {

/// The length of a code from which the histogram can be rebuilt. Reads each cluster's `model` or,
/// if that has no components, its `bins`.
[[nodiscard]] DescriptionLength describe(const Histogram& histogram,
                                         std::span<const Cluster> clusters);

/// The total of `describe` alone, for a search that tries many groupings.
[[nodiscard]] double total_bits(const Histogram& histogram, std::span<const Cluster> clusters);

/// The bits that the same code spends on `bins` with `model` alone, as if all else were empty.
/// Merging pays if the union's bits are below the sum of the parts'.
[[nodiscard]] double bits_with_model(const Histogram& histogram, std::span<const BinIndex> bins,
                                     const Model& model);

}  // namespace eaglemine
