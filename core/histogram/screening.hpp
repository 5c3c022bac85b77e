#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine {

/// Per row, 0 if it is usable, else the reason to skip it, such as `skipped_missing`. Empty if all
/// rows are usable.
using Skips = std::vector<std::int8_t>;

/// The reasons of `size` rows from `first` on, or none if all of them are usable.
[[nodiscard]] std::span<const std::int8_t> skips_in(std::span<const std::int8_t> skips,
                                                    std::size_t first, std::size_t size);

/// Throws InputError if no row is usable.
[[nodiscard]] Skips screen_rows(const View& view, const Settings& settings);

}  // namespace eaglemine
