#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/graph/edge_list.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

/// The nodes of `side`, rising: one for each row of its table.
[[nodiscard]] std::vector<Node> nodes_of(const Graph& graph, Side side);

/// An ordinary table of the nodes of `side`: the column `node` with their names, then a column
/// without values yet for each feature. One that is `on_request` must be in `requested`.
/// Where both sides of a bipartite graph are mixed, the column `side` tells them apart.
[[nodiscard]] Table node_table(const EdgeList& edges, Side side,
                               std::span<const std::string> requested);

/// Gives a feature's column in a `node_table` of `side` its values.
void fill_column(Table& table, int column, const Graph& graph, Side side,
                 std::span<const double> values);

}  // namespace eaglemine
