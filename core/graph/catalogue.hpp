#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/graph/graph.hpp"

namespace eaglemine {

inline constexpr int max_singular_pairs = 10;

enum class Measure : std::uint8_t {
  degree,
  weighted_degree,
  singular_vector,
  pagerank,
  triangles,
  coreness,
  neighbour_degree,
  neighbour_spread,
  peer_degree
};

/// A number that the graph gives each of its nodes.
struct NodeFeature {
  std::string name;
  Measure measure = Measure::degree;
  /// The nodes that it describes. It is 0 for the others.
  Side side = Side::all;
  /// Which singular pair, from 1.
  int pair = 1;
  /// It is a column only where it is named: a later pair, or another name for a feature.
  bool on_request = false;
};

/// The nodes and features of one plot.
struct NodeView {
  Side side = Side::all;
  std::vector<std::string> features;
};

/// The features that `graph` has for the nodes of `side`.
[[nodiscard]] std::vector<NodeFeature> features_of(const Graph& graph, Side side);

/// Throws InputError, listing the features that there are, for an unknown name.
[[nodiscard]] NodeFeature feature_named(const Graph& graph, std::string_view name);

/// The degree that weights suspiciousness in a view of `side`.
[[nodiscard]] std::string degree_name(Side side);

/// The nodes that a view holds: those of `asked`, or else the side that its features describe.
/// Throws InputError if the features do not apply to them.
[[nodiscard]] Side side_of_view(const Graph& graph, std::span<const std::string> features,
                                std::optional<Side> asked);

/// The plots of the EagleMine paper that `graph` has, the usual one first.
[[nodiscard]] std::vector<NodeView> paper_views(const Graph& graph);

/// The plots that a scan compares: of `side` if given, else of every side.
[[nodiscard]] std::vector<NodeView> scan_views(const Graph& graph, std::optional<Side> side);

}  // namespace eaglemine
