#pragma once

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Runs `settings.method` on `histogram`. Throws InputError if either breaks its rules.
[[nodiscard]] Result analyse(const Histogram& histogram, const Settings& settings);

}  // namespace eaglemine
