#include "core/graph/block.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace eaglemine {
namespace {

double density_of(const Graph& graph, Side side) {
  const GraphCounts& counts = graph.counts();
  if (graph.kind() == GraphKind::bipartite) {
    return counts.edges / (static_cast<double>(counts.sources) * counts.targets);
  }
  return static_cast<double>(graph.from(side).neighbours.size()) /
         (static_cast<double>(counts.nodes) * (counts.nodes - 1));
}

void keep_densest(std::vector<Shared>& candidates) {
  std::ranges::stable_sort(candidates, std::greater{}, &Shared::links);
  std::size_t kept = 0;
  double best = 0;
  double edges = 0;
  for (std::size_t count = 1; count <= candidates.size(); ++count) {
    edges += candidates[count - 1].links;
    if (const double density = edges / std::sqrt(count); density >= best) {
      best = density;
      kept = count;
    }
  }
  candidates.resize(kept);
}

}  // namespace

Block find_block(const Graph& graph, Side side, std::span<const Node> members) {
  const Adjacency& from = graph.from(side);
  const Adjacency& towards = graph.towards(side);
  Block block{.shared = {}, .graph_density = density_of(graph, side)};
  std::vector<std::uint32_t> links(graph.nodes());
  for (const Node member : members) {
    block.member_edges += from.degree(member);
    for (const Node neighbour : from.of(member)) ++links[neighbour];
  }
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (links[node] < 2) continue;
    block.shared.push_back({.node = node, .links = links[node], .degree = towards.degree(node)});
  }
  keep_densest(block.shared);

  const double members_share = block.member_edges / static_cast<double>(from.neighbours.size());
  double pairs = 0;
  for (const Shared& shared : block.shared) {
    const double partners = static_cast<double>(members.size()) -
                            (std::ranges::binary_search(members, shared.node) ? 1 : 0);
    pairs += partners;
    block.edges += shared.links;
    block.expected_edges += std::min(partners, members_share * shared.degree);
  }
  if (pairs > 0) block.density = block.edges / pairs;
  if (block.edges > block.expected_edges) {
    block.evidence = (block.edges * std::log(block.edges / block.expected_edges)) -
                     (block.edges - block.expected_edges);
  }
  return block;
}

}  // namespace eaglemine
