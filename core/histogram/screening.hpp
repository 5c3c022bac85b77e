#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/histogram/view.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// The reasons of `size` rows from `first` on, or none if all of them are usable.
[[nodiscard]] std::span<const std::int8_t> skips_in(std::span<const std::int8_t> skips,
                                                    std::size_t first, std::size_t size);

/// Throws InputError if no row is usable.
[[nodiscard]] Skips screen_rows(const View& view, const Settings& settings);

}  // namespace eaglemine
