#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/graph/adjacency.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

/// Gives one node to each name that `columns` hold in `rows`, and appends the names to `names`,
/// whose size is the first new node. Returns each column's nodes, one for each of `rows`.
/// `rows` must not be empty, and each of those cells must be filled.
///
/// Nodes are in the order of their names, whole numbers first and by value, so that no result
/// depends on the order of the lines.
[[nodiscard]] std::vector<std::vector<Node>> number_nodes(const Table& table,
                                                          std::span<const int> columns,
                                                          std::span<const std::uint32_t> rows,
                                                          TextColumn& names);

}  // namespace eaglemine
