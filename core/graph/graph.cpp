#include "core/graph/graph.hpp"

#include <cstddef>
#include <utility>

namespace eaglemine {
namespace {

/// Drops self-loops and, if `unordered`, writes each edge from its lower node.
void tidy(Edges& edges, bool unordered) {
  const bool weighted = !edges.weights.empty();
  std::size_t kept = 0;
  for (std::size_t edge = 0; edge < edges.sources.size(); ++edge) {
    Node source = edges.sources[edge];
    Node target = edges.targets[edge];
    if (source == target) continue;
    if (unordered && source > target) std::swap(source, target);
    if (weighted) edges.weights[kept] = edges.weights[edge];
    edges.sources[kept] = source;
    edges.targets[kept++] = target;
  }
  edges.sources.resize(kept);
  edges.targets.resize(kept);
  if (weighted) edges.weights.resize(kept);
}

}  // namespace

Graph::Graph(GraphKind kind, Edges edges, Node nodes) : kind_(kind) {
  const std::size_t given = edges.sources.size();
  tidy(edges, kind == GraphKind::undirected);
  const std::size_t proper = edges.sources.size();
  out_ = adjacency_of(std::move(edges), nodes);
  counts_.nodes = nodes;
  counts_.edges = static_cast<std::uint32_t>(out_.neighbours.size());
  counts_.repeated_edges = static_cast<std::uint32_t>(proper - counts_.edges);
  counts_.self_loops = static_cast<std::uint32_t>(given - proper);
  if (kind == GraphKind::undirected) {
    out_ = merged(transposed(out_), out_);
  } else {
    in_ = transposed(out_);
  }
  for (Node node = 0; node < nodes; ++node) {
    if (is_on(Side::source, node)) ++counts_.sources;
    if (is_on(Side::target, node)) ++counts_.targets;
  }
}

const Adjacency& Graph::either() const {
  if (kind_ == GraphKind::undirected) return out_;
  if (!either_) either_ = merged(in_, out_);
  return *either_;
}

const Adjacency& Graph::from(Side side) const {
  if (side == Side::all) return either();
  return side == Side::source ? out() : in();
}

const Adjacency& Graph::towards(Side side) const {
  if (side == Side::all) return either();
  return side == Side::source ? in() : out();
}

}  // namespace eaglemine
