#pragma once

#include <span>
#include <string>

#include "core/sql/counts_layout.hpp"
#include "core/sql/dialect.hpp"

namespace eaglemine {

/// A query that counts the rows of `table` on the layout's axes, skipping those that `count_rows`
/// skips. It returns a row per non-empty bin, as `layout_column` describes. A bin is named by a
/// value near its middle, so an exporter that rounds cannot move it.
[[nodiscard]] std::string counts_query(Dialect dialect, const CountsLayout& layout,
                                       std::string_view table);

/// A condition that holds for the rows in `bins`, and for no row in another bin of `histogram`.
/// It also covers the empty cells between them, where a larger table may have rows.
[[nodiscard]] std::string bins_condition(Dialect dialect, const CountsLayout& layout,
                                         const Histogram& histogram,
                                         std::span<const BinIndex> bins);

}  // namespace eaglemine
