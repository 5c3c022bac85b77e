#pragma once

#include <algorithm>
#include <cstddef>

namespace eaglemine {

inline constexpr std::size_t block_rows = 4096;

namespace blocks {

template <class Visit>
[[gnu::noinline]] void call(Visit& visit, std::size_t first, std::size_t size) {
  visit(first, size);
}

}  // namespace blocks

/// Calls `visit(first, size)` for runs of rows that stay in the processor's cache. Each is a real
/// call, since a WebAssembly runtime swaps in optimised code only between calls: one long loop
/// would run unoptimised to its end.
template <class Visit>
void for_each_block(std::size_t rows, Visit visit) {
  for (std::size_t first = 0; first < rows; first += block_rows) {
    blocks::call(visit, first, std::min(block_rows, rows - first));
  }
}

}  // namespace eaglemine
