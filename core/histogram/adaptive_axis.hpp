#pragma once

#include <span>

#include "core/histogram/axis.hpp"
#include "core/histogram/ruler.hpp"

namespace eaglemine {

/// Lays the ruler's bins over every value in `runs`, in at most `most_bins` bins.
///
/// A long empty stretch becomes one bin. On a lattice, bins are whole steps wide and their edges
/// lie between its points. If the tails need too many bins, theirs are widened.
[[nodiscard]] Axis adaptive_axis(std::span<const Run> runs, const Ruler& ruler, int most_bins);

}  // namespace eaglemine
