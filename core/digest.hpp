#pragma once

#include <string>

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"

namespace eaglemine {

/// SHA-256, in hex, of the axes' edges, the cells, the counts and the labels, in that order.
///
/// Each list is its length, then its values, all as little-endian doubles; the number of axes
/// comes first. Labels are ranks, so the ranking is covered. Fitted parameters and scores are left
/// out: a digest changes only if some row would be reported differently. Saved analyses hold
/// digests, so this encoding must never change.
[[nodiscard]] std::string digest(const Histogram& histogram, const Result& result);

}  // namespace eaglemine
