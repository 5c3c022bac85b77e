#pragma once

#include <vector>

#include "core/graph/convergence.hpp"
#include "core/graph/graph.hpp"

namespace eaglemine {

struct PageRank {
  /// They sum to 1.
  std::vector<double> ranks;
  /// The residual is the largest relative change of a rank in the last sweep.
  Convergence convergence;
};

/// Where a walker spends its time who follows an edge with probability 0.85, by weight, and
/// otherwise, or at a dead end, jumps to any node. In a bipartite graph it walks both ways.
[[nodiscard]] PageRank pagerank(const Graph& graph);

}  // namespace eaglemine
