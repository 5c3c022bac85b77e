#include "core/graph/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace eaglemine {
namespace {

std::string nodes_on(Side side) { return side == Side::source ? "sources" : "targets"; }

void check_side(const Graph& graph, std::optional<Side> side) {
  if (graph.kind() == GraphKind::undirected && side.value_or(Side::all) != Side::all) {
    throw InputError("An undirected graph has no sides. Read it as directed or bipartite.");
  }
}

}  // namespace

std::string degree_name(Side side) {
  if (side == Side::all) return "degree";
  return side == Side::source ? "out_degree" : "in_degree";
}

std::vector<NodeFeature> features_of(const Graph& graph, Side side) {
  const bool bipartite = graph.kind() == GraphKind::bipartite;
  std::vector<NodeFeature> features;
  const auto add = [&](std::string name, Measure measure, Side own = Side::all, int pair = 1) {
    if (bipartite && side != Side::all && own != Side::all && own != side) return;
    const bool undirected = graph.kind() == GraphKind::undirected;
    const bool is_degree = measure == Measure::degree || measure == Measure::weighted_degree;
    const bool is_alias = undirected ? own == Side::target
                                     : bipartite && is_degree && own == Side::all && side != own;
    features.push_back({.name = std::move(name),
                        .measure = measure,
                        .side = undirected ? Side::all : own,
                        .pair = pair,
                        .on_request = is_alias || pair > 1});
  };
  for (const Side own : {Side::all, Side::source, Side::target}) {
    if (own != Side::all && graph.kind() == GraphKind::undirected) continue;
    add(degree_name(own), Measure::degree, own);
    if (graph.weighted()) add("weighted_" + degree_name(own), Measure::weighted_degree, own);
  }
  add("hubness", Measure::singular_vector, Side::source);
  add("authority", Measure::singular_vector, Side::target);
  add("pagerank", Measure::pagerank);
  if (!bipartite) add("triangles", Measure::triangles);
  add("coreness", Measure::coreness);
  add("neighbor_degree", Measure::neighbour_degree);
  add("neighbor_spread", Measure::neighbour_spread);
  add("peer_degree", Measure::peer_degree);
  for (int pair = 2; pair <= max_singular_pairs; ++pair) {
    add("hubness_" + std::to_string(pair), Measure::singular_vector, Side::source, pair);
    add("authority_" + std::to_string(pair), Measure::singular_vector, Side::target, pair);
  }
  return features;
}

NodeFeature feature_named(const Graph& graph, std::string_view name) {
  std::string known;
  for (const NodeFeature& feature : features_of(graph, Side::all)) {
    if (feature.name == name) return feature;
    if (feature.pair == 1) known += feature.name + ", ";
  }
  throw InputError("This graph has no feature \"" + std::string(name) + "\". It has " + known +
                   "and further pairs from hubness_2 and authority_2 to authority_" +
                   std::to_string(max_singular_pairs) + ".");
}

Side side_of_view(const Graph& graph, std::span<const std::string> features,
                  std::optional<Side> asked) {
  check_side(graph, asked);
  std::optional<Side> side = asked;
  for (const std::string& name : features) {
    const Side own = feature_named(graph, name).side;
    if (own == Side::all || own == side) continue;
    if (side && graph.kind() == GraphKind::bipartite) {
      throw InputError(name + " describes only the " + nodes_on(own) +
                       " of a bipartite graph. Choose features of one side.");
    }
    if (!asked) side = side ? Side::all : own;
  }
  return side.value_or(Side::all);
}

std::vector<NodeView> paper_views(const Graph& graph) {
  std::vector<NodeView> views;
  if (graph.kind() != GraphKind::undirected) {
    views.push_back({.side = Side::source, .features = {"out_degree", "hubness"}});
    views.push_back({.side = Side::target, .features = {"in_degree", "authority"}});
  }
  if (graph.kind() != GraphKind::bipartite) {
    views.push_back({.side = Side::all, .features = {"degree", "triangles"}});
    views.push_back({.side = Side::all, .features = {"degree", "pagerank"}});
  }
  return views;
}

std::vector<NodeView> scan_views(const Graph& graph, std::optional<Side> side) {
  check_side(graph, side);
  std::vector<NodeView> views = paper_views(graph);
  const std::vector<Side> sides = graph.kind() == GraphKind::bipartite
                                      ? std::vector{Side::source, Side::target}
                                      : std::vector{side.value_or(Side::all)};
  for (const Side own : sides) {
    for (const char* feature : {"neighbor_degree", "neighbor_spread", "peer_degree"}) {
      views.push_back({.side = own, .features = {degree_name(own), feature}});
    }
  }
  std::erase_if(views, [&](const NodeView& view) {
    return side.value_or(Side::all) != Side::all && view.side != side;
  });
  return views;
}

}  // namespace eaglemine
