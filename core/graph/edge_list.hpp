#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/graph/graph.hpp"
#include "core/table/skipped.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

inline constexpr std::size_t max_edges = 50'000'000;

/// Throws InputError, with the remedy, if `count` is past `max_edges`.
void check_edges(double count);

/// Where a table holds its edges. The ends must be loaded as text and the weight as numbers.
struct EdgeColumns {
  int source = 0;
  int target = 1;
  std::optional<int> weight;
};

struct EdgeList {
  Graph graph;
  /// One per node. In a bipartite graph the sources come first, and a name may be on both sides.
  TextColumn names;
  /// The rows that lack an end or a positive weight.
  std::vector<SkippedRows> skipped;
};

/// Throws InputError for a negative weight, for no edge, and for more than `max_edges` rows.
[[nodiscard]] EdgeList read_edges(const Table& table, const EdgeColumns& columns, GraphKind kind);

/// What a table would be if it were read as a graph.
struct EdgeShape {
  /// The pairs behave as edges do: few repeat, and the ids come up again and again.
  bool is_plausible = false;
  /// Undirected if every edge is listed both ways, bipartite if no source is a target.
  GraphKind kind = GraphKind::directed;
  /// No edge runs from a higher id to a lower, as where each undirected edge is listed once.
  bool is_one_way = false;
  GraphCounts counts;
};

[[nodiscard]] EdgeShape edge_shape(const Table& table, const EdgeColumns& columns);

/// Whether the columns' names occur in them as nodes, so that the header is really the first edge.
[[nodiscard]] bool header_names_nodes(const Table& table, const EdgeColumns& columns);

}  // namespace eaglemine
