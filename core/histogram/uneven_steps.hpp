#pragma once

#include <span>

#include "core/histogram/axis.hpp"
#include "core/histogram/ruler.hpp"

namespace eaglemine {

/// Moves the edges of `axis` to halfway between values wherever a column goes in uneven steps, as
/// the logarithm of a count does. Otherwise empty bins between the steps would cut it into stripes.
[[nodiscard]] Axis fit_to_uneven_steps(const Axis& axis, std::span<const Run> runs,
                                       const Ruler& ruler);

}  // namespace eaglemine
