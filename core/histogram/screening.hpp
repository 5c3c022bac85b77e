#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine {

/// Per row, 0 if it is usable, else the reason to skip it, such as `skipped_missing`.
using Skips = std::vector<std::int8_t>;

[[nodiscard]] inline bool are_all_used(std::span<const std::int8_t> skips) {
  std::int8_t any = 0;
  for (const std::int8_t reason : skips) any = static_cast<std::int8_t>(any | reason);
  return any == 0;
}

/// Throws InputError if no row is usable.
[[nodiscard]] Skips screen_rows(const View& view, const Settings& settings);

}  // namespace eaglemine
