#include "core/graph/features.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/graph/cohesion.hpp"
#include "core/graph/neighbourhood.hpp"
#include "core/graph/pagerank.hpp"

namespace eaglemine {
namespace {

std::vector<double> degrees(const Graph& graph, Side side, bool weighted) {
  std::vector<double> values(graph.nodes());
  const auto add = [&](const Adjacency& edges) {
    for (Node node = 0; node < graph.nodes(); ++node) {
      values[node] += weighted ? edges.strength(node) : edges.degree(node);
    }
  };
  if (side != Side::target) add(graph.out());
  if (side != Side::source && graph.kind() != GraphKind::undirected) add(graph.in());
  return values;
}

FeatureValues singular_vector(const Graph& graph, const NodeFeature& feature,
                              std::vector<SingularPair>& pairs) {
  while (std::ssize(pairs) < feature.pair) pairs.push_back(next_singular_pair(graph, pairs));
  const SingularPair& pair = pairs[feature.pair - 1];
  std::vector<double> values = feature.side == Side::target ? pair.authorities : pair.hubs;
  if (graph.kind() == GraphKind::undirected && feature.pair == 1) {
    // Without an odd cycle the two vectors differ; their sum is always the leading eigenvector.
    std::ranges::transform(values, pair.authorities, values.begin(), std::plus{});
  }
  const auto [least, most] = std::ranges::minmax(values);
  if (const double largest = std::max(most, -least); largest > 0) {
    for (double& value : values) value /= largest;
  }
  return {.values = std::move(values), .convergence = pair.convergence};
}

}  // namespace

FeatureValues compute_feature(const Graph& graph, const NodeFeature& feature,
                              std::vector<SingularPair>& pairs) {
  const auto exact = [](std::vector<double> values) {
    return FeatureValues{.values = std::move(values), .convergence = {}};
  };
  switch (feature.measure) {
    case Measure::degree:
      return exact(degrees(graph, feature.side, false));
    case Measure::weighted_degree:
      return exact(degrees(graph, feature.side, true));
    case Measure::singular_vector:
      return singular_vector(graph, feature, pairs);
    case Measure::triangles:
      return exact(triangles(graph.either()));
    case Measure::coreness:
      return exact(coreness(graph.either()));
    case Measure::neighbour_degree:
      return exact(neighbour_degree(graph));
    case Measure::neighbour_spread:
      return exact(neighbour_spread(graph));
    case Measure::peer_degree:
      return exact(peer_degree(graph));
    case Measure::pagerank:
      break;
  }
  auto [ranks, convergence] = pagerank(graph);
  return {.values = std::move(ranks), .convergence = convergence};
}

}  // namespace eaglemine
