#include "core/graph/cohesion.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

namespace eaglemine {
namespace {

/// The nodes by rising degree.
struct DegreeOrder {
  std::vector<Node> nodes;
  /// Each node's place in `nodes`, and the first place of each degree.
  std::vector<Node> places;
  std::vector<Node> starts;
};

DegreeOrder order_by_degree(const Adjacency& links) {
  const Node count = links.nodes();
  DegreeOrder order{.nodes = std::vector<Node>(count),
                    .places = std::vector<Node>(count),
                    .starts = std::vector<Node>(count + 2)};
  for (Node node = 0; node < count; ++node) ++order.starts[links.degree(node) + 2];
  std::partial_sum(order.starts.begin(), order.starts.end(), order.starts.begin());
  for (Node node = 0; node < count; ++node) {
    order.places[node] = order.starts[links.degree(node) + 1]++;
    order.nodes[order.places[node]] = node;
  }
  return order;
}

/// Each link once, from the earlier place to the later, in no order. No row is longer than
/// sqrt(2 m), which bounds the search for triangles by m^1.5.
Adjacency upward_links(const Adjacency& links, const DegreeOrder& order) {
  Adjacency upward;
  upward.offsets.reserve(links.offsets.size());
  upward.neighbours.resize((links.neighbours.size() / 2) + 1);
  std::uint32_t kept = 0;
  for (Node place = 0; place < links.nodes(); ++place) {
    for (const Node neighbour : links.of(order.nodes[place])) {
      upward.neighbours[kept] = order.places[neighbour];
      kept += static_cast<std::uint32_t>(order.places[neighbour] > place);
    }
    upward.offsets.push_back(kept);
  }
  return upward;
}

}  // namespace

std::vector<double> triangles(const Adjacency& links) {
  const DegreeOrder order = order_by_degree(links);
  const Adjacency upward = upward_links(links, order);
  // A node is in no more triangles than the graph has edges, so 32 bits are enough.
  std::vector<std::uint32_t> counts(links.nodes());
  std::vector<std::uint8_t> marked(links.nodes());
  for (Node low = 0; low < links.nodes(); ++low) {
    if (upward.degree(low) < 2) continue;
    for (const Node node : upward.of(low)) marked[node] = 1;
    for (const Node middle : upward.of(low)) {
      std::uint32_t found = 0;
      for (const Node high : upward.of(middle)) {
        const std::uint32_t closes = marked[high];
        found += closes;
        counts[high] += closes;
      }
      counts[middle] += found;
      counts[low] += found;
    }
    for (const Node node : upward.of(low)) marked[node] = 0;
  }
  std::vector<double> result(links.nodes());
  std::ranges::transform(order.places, result.begin(), [&](Node place) { return counts[place]; });
  return result;
}

std::vector<double> coreness(const Adjacency& links) {
  auto [nodes, places, starts] = order_by_degree(links);
  std::vector<std::uint32_t> left(links.nodes());
  for (Node node = 0; node < links.nodes(); ++node) left[node] = links.degree(node);
  for (Node place = 0; place < links.nodes(); ++place) {
    const Node peeled = nodes[place];
    const std::uint32_t core = left[peeled];
    for (const Node neighbour : links.of(peeled)) {
      if (left[neighbour] <= core) continue;
      // The neighbour moves to the front of its degree's run, which then starts one later.
      const Node front = starts[left[neighbour]--]++;
      const Node displaced = nodes[front];
      std::swap(nodes[front], nodes[places[neighbour]]);
      std::swap(places[displaced], places[neighbour]);
    }
  }
  return {left.begin(), left.end()};
}

}  // namespace eaglemine
