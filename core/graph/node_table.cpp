#include "core/graph/node_table.hpp"

#include <algorithm>
#include <utility>

#include "core/graph/catalogue.hpp"

namespace eaglemine {

std::vector<Node> nodes_of(const Graph& graph, Side side) {
  std::vector<Node> nodes;
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (graph.is_on(side, node)) nodes.push_back(node);
  }
  return nodes;
}

Table node_table(const EdgeList& edges, Side side, std::span<const std::string> requested) {
  const Graph& graph = edges.graph;
  const std::vector<Node> nodes = nodes_of(graph, side);
  std::vector<Column> columns(1);
  columns[0].info = {.name = "node", .kind = ColumnKind::text, .is_id = true, .has_text = true};
  for (const Node node : nodes) columns[0].text.push_back(edges.names[node]);
  for (const NodeFeature& feature : features_of(graph, side)) {
    if (!feature.on_request || std::ranges::find(requested, feature.name) != requested.end()) {
      columns.emplace_back().info.name = feature.name;
    }
  }
  Table table(nodes.size(), std::move(columns), {});
  if (graph.kind() == GraphKind::bipartite && side == Side::all) {
    TextColumn sides;
    for (const Node node : nodes) {
      sides.push_back(graph.is_on(Side::source, node) ? "source" : "target");
    }
    table.add_text("side", std::move(sides));
  }
  return table;
}

void fill_column(Table& table, int column, const Graph& graph, Side side,
                 std::span<const double> values) {
  std::vector<Column> columns(column + 1);
  Column& filled = columns.back();
  filled.info = {.name = {}, .has_numbers = true, .has_text = true};
  filled.numbers.reserve(table.rows());
  for (const Node node : nodes_of(graph, side)) filled.numbers.push_back(values[node]);
  table.absorb(Table(table.rows(), std::move(columns), {}));
}

}  // namespace eaglemine
