#pragma once

#include "core/model/gaussian.hpp"
#include "core/model/likelihood.hpp"

// Two ways to start a mixture that has one Gaussian more.

namespace eaglemine::fitting {

/// Halves the Gaussian that fits its bins worst, along its longest axis. Suits a bent ridge.
[[nodiscard]] Mixture split_worst(const Sample& sample, Mixture mixture);

/// Adds a Gaussian around the bin whose weight is least expected. Suits a spike or a long tail.
[[nodiscard]] Mixture add_at_excess(const Sample& sample, Mixture mixture);

}  // namespace eaglemine::fitting
