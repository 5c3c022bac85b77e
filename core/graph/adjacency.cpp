#include "core/graph/adjacency.hpp"

#include <cstddef>
#include <numeric>

namespace eaglemine {
namespace {

/// A stable counting sort. `for_each_entry(place)` calls place(row, neighbour, index of weight).
template <typename ForEachEntry>
Adjacency grouped(std::span<const Node> rows, std::span<const double> weights, Node nodes,
                  ForEachEntry for_each_entry) {
  Adjacency result;
  // Shifted by one, so that each row's write position ends up as the next row's offset.
  result.offsets.assign(std::size_t{nodes} + 2, 0);
  for (const Node row : rows) ++result.offsets[row + 2];
  std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
  result.neighbours.resize(rows.size());
  result.weights.resize(weights.size());
  for_each_entry([&](Node row, Node neighbour, std::size_t entry) {
    const std::uint32_t position = result.offsets[row + 1]++;
    result.neighbours[position] = neighbour;
    if (!weights.empty()) result.weights[position] = weights[entry];
  });
  result.offsets.pop_back();
  return result;
}

void merge_repeats(Adjacency& sorted) {
  const bool weighted = !sorted.weights.empty();
  std::uint32_t kept = 0;
  std::uint32_t entry = 0;
  for (Node node = 0; node < sorted.nodes(); ++node) {
    const std::uint32_t first = kept;
    for (; entry < sorted.offsets[node + 1]; ++entry) {
      if (kept > first && sorted.neighbours[kept - 1] == sorted.neighbours[entry]) {
        if (weighted) sorted.weights[kept - 1] += sorted.weights[entry];
        continue;
      }
      if (weighted) sorted.weights[kept] = sorted.weights[entry];
      sorted.neighbours[kept++] = sorted.neighbours[entry];
    }
    sorted.offsets[node + 1] = kept;
  }
  sorted.neighbours.resize(kept);
  if (weighted) sorted.weights.resize(kept);
}

}  // namespace

double Adjacency::strength(Node node) const {
  if (weights.empty()) return degree(node);
  return std::accumulate(weights.data() + offsets[node], weights.data() + offsets[node + 1], 0.0);
}

Adjacency adjacency_of(Edges edges, Node nodes) {
  const Adjacency by_target = grouped(edges.targets, edges.weights, nodes, [&](auto place) {
    for (std::size_t edge = 0; edge < edges.targets.size(); ++edge) {
      place(edges.targets[edge], edges.sources[edge], edge);
    }
  });
  edges = Edges{};
  // Transposing sorts each row, so two passes do the work of a comparison sort.
  Adjacency result = transposed(by_target);
  merge_repeats(result);
  return result;
}

Adjacency transposed(const Adjacency& adjacency) {
  return grouped(adjacency.neighbours, adjacency.weights, adjacency.nodes(), [&](auto place) {
    for (Node node = 0; node < adjacency.nodes(); ++node) {
      const std::uint32_t end = adjacency.offsets[node + 1];
      for (std::uint32_t entry = adjacency.offsets[node]; entry < end; ++entry) {
        place(adjacency.neighbours[entry], node, entry);
      }
    }
  });
}

Adjacency merged(const Adjacency& first, const Adjacency& second) {
  Adjacency result;
  result.offsets.resize(first.offsets.size());
  result.neighbours.resize(first.neighbours.size() + second.neighbours.size());
  result.weights.resize(first.weights.size() + second.weights.size());
  std::uint32_t written = 0;
  const auto take = [&](const Adjacency& from, std::uint32_t entry) {
    if (!from.weights.empty()) result.weights[written] = from.weights[entry];
    result.neighbours[written++] = from.neighbours[entry];
  };
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  for (Node node = 0; node < first.nodes(); ++node) {
    const std::uint32_t left_end = first.offsets[node + 1];
    const std::uint32_t right_end = second.offsets[node + 1];
    while (left < left_end && right < right_end) {
      if (first.neighbours[left] <= second.neighbours[right]) {
        take(first, left++);
      } else {
        take(second, right++);
      }
    }
    while (left < left_end) take(first, left++);
    while (right < right_end) take(second, right++);
    result.offsets[node + 1] = written;
  }
  merge_repeats(result);
  return result;
}

}  // namespace eaglemine
