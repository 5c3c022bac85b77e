#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace eaglemine {

using Node = std::uint32_t;

/// Edge i runs from sources[i] to targets[i].
struct Edges {
  std::vector<Node> sources;
  std::vector<Node> targets;
  /// Positive; empty if every edge weighs 1.
  std::vector<double> weights;
};

/// Each node's neighbours in rising order, without repeats: a matrix in compressed rows.
struct Adjacency {
  /// Node v's entries are offsets[v] up to offsets[v + 1].
  std::vector<std::uint32_t> offsets{0};
  std::vector<Node> neighbours;
  /// One per entry; empty if every edge weighs 1.
  std::vector<double> weights;

  [[nodiscard]] Node nodes() const { return static_cast<Node>(offsets.size() - 1); }
  [[nodiscard]] std::uint32_t degree(Node node) const { return offsets[node + 1] - offsets[node]; }

  [[nodiscard]] std::span<const Node> of(Node node) const {
    return {neighbours.data() + offsets[node], degree(node)};
  }

  /// The sum of the weights of `node`'s edges.
  [[nodiscard]] double strength(Node node) const;

  /// Row `node` of the matrix times `values`.
  [[nodiscard]] double dot(Node node, const double* values) const {
    std::uint32_t entry = offsets[node];
    const std::uint32_t end = offsets[node + 1];
    double sum = 0;
    if (!weights.empty()) {
      for (; entry < end; ++entry) sum += weights[entry] * values[neighbours[entry]];
      return sum;
    }
    // Four terms at a time, so that the additions do not wait for each other.
    for (; entry + 4 <= end; entry += 4) {
      sum += (values[neighbours[entry]] + values[neighbours[entry + 1]]) +
             (values[neighbours[entry + 2]] + values[neighbours[entry + 3]]);
    }
    for (; entry < end; ++entry) sum += values[neighbours[entry]];
    return sum;
  }
};

/// The targets of each source. Repeated edges become one, and their weights add up.
[[nodiscard]] Adjacency adjacency_of(Edges edges, Node nodes);

/// The same edges, reversed.
[[nodiscard]] Adjacency transposed(const Adjacency& adjacency);

/// The edges of both. One that is in both appears once, with the sum of its weights.
[[nodiscard]] Adjacency merged(const Adjacency& first, const Adjacency& second);

}  // namespace eaglemine
