#pragma once

#include <cstdint>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine {

/// Per row, 0 if it is usable, else the reason to skip it, such as `skipped_missing`.
using Skips = std::vector<std::int8_t>;

/// Throws InputError if no row is usable.
[[nodiscard]] Skips screen_rows(const View& view, const Settings& settings);

}  // namespace eaglemine
