#pragma once

#include <Eigen/Core>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "core/graph/features.hpp"

namespace eaglemine {

using Pairs = std::vector<std::pair<Node, Node>>;

inline Graph graph_of(GraphKind kind, Node nodes, const Pairs& pairs,
                      std::vector<double> weights = {}) {
  Edges edges{.sources = {}, .targets = {}, .weights = std::move(weights)};
  for (const auto& [source, target] : pairs) {
    edges.sources.push_back(source);
    edges.targets.push_back(target);
  }
  return {kind, std::move(edges), nodes};
}

/// Skewed degrees, with repeats, self-loops, dead ends and some nodes left alone.
inline Graph random_graph(GraphKind kind, unsigned seed, bool weighted = false) {
  constexpr Node nodes = 60;
  std::mt19937 random(seed);
  Pairs pairs;
  std::vector<double> weights;
  for (unsigned edge = 0; edge < 80 + (20 * seed); ++edge) {
    const Node span = kind == GraphKind::bipartite ? nodes / 2 : nodes;
    const Node source = random() % span;
    const Node reach = 1 + (random() % span);
    pairs.emplace_back(source, nodes - 1 - (random() % reach));
    if (weighted) weights.push_back(static_cast<double>(1 + (random() % 9)));
  }
  return graph_of(kind, nodes, pairs, weights);
}

inline Eigen::MatrixXd dense(const Adjacency& edges) {
  Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(edges.nodes(), edges.nodes());
  for (Node node = 0; node < edges.nodes(); ++node) {
    for (auto entry = edges.offsets[node]; entry < edges.offsets[node + 1]; ++entry) {
      matrix(node, edges.neighbours[entry]) += edges.weights.empty() ? 1 : edges.weights[entry];
    }
  }
  return matrix;
}

inline FeatureValues computed(const Graph& graph, std::string_view name) {
  std::vector<SingularPair> pairs;
  return compute_feature(graph, feature_named(graph, name), pairs);
}

inline std::vector<double> values_of(const Graph& graph, std::string_view name) {
  return computed(graph, name).values;
}

}  // namespace eaglemine
