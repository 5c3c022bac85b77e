#pragma once

#include <cstdint>
#include <optional>

#include "core/graph/adjacency.hpp"

namespace eaglemine {

/// In a bipartite graph no node is both a source and a target.
enum class GraphKind : std::uint8_t { directed, undirected, bipartite };

/// A set of nodes: all, those that an edge leaves, or those that an edge reaches.
enum class Side : std::uint8_t { all, source, target };

struct GraphCounts {
  std::uint32_t nodes = 0;
  std::uint32_t sources = 0;
  std::uint32_t targets = 0;
  /// Distinct edges. With the next two, they add up to the edges given.
  std::uint32_t edges = 0;
  std::uint32_t repeated_edges = 0;
  std::uint32_t self_loops = 0;
};

/// A simple graph: self-loops are dropped, and repeated edges count once with their weights added.
/// In an undirected graph, b-a repeats a-b.
class Graph {
 public:
  Graph(GraphKind kind, Edges edges, Node nodes);

  [[nodiscard]] GraphKind kind() const { return kind_; }
  [[nodiscard]] const GraphCounts& counts() const { return counts_; }
  [[nodiscard]] Node nodes() const { return counts_.nodes; }
  [[nodiscard]] bool weighted() const { return !out().weights.empty(); }

  /// Each node's targets, its sources, and its neighbours in either direction.
  /// In an undirected graph the three are one.
  [[nodiscard]] const Adjacency& out() const { return out_; }
  [[nodiscard]] const Adjacency& in() const { return kind_ == GraphKind::undirected ? out_ : in_; }
  [[nodiscard]] const Adjacency& either() const;

  /// The edges as the nodes of `side` see them, and as their neighbours do.
  [[nodiscard]] const Adjacency& from(Side side) const;
  [[nodiscard]] const Adjacency& towards(Side side) const;

  [[nodiscard]] bool is_on(Side side, Node node) const {
    return side == Side::all || from(side).degree(node) > 0;
  }

  /// The edges at `node`, in and out.
  [[nodiscard]] std::uint32_t degree(Node node) const {
    return out_.degree(node) + (kind_ == GraphKind::undirected ? 0 : in_.degree(node));
  }

 private:
  GraphKind kind_;
  GraphCounts counts_;
  Adjacency out_;
  Adjacency in_;
  /// Made on first use: it doubles the memory, and the paper's first views do without it.
  mutable std::optional<Adjacency> either_;
};

}  // namespace eaglemine
