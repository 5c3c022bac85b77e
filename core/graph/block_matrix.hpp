#pragma once

#include <span>
#include <vector>

#include "core/graph/block.hpp"

namespace eaglemine {

inline constexpr int max_block_cells = 120;

/// The rows or the columns of a block's picture: the block's own, then other nodes of the graph,
/// evenly spaced, for comparison. A cell stands for several nodes where they do not all fit.
struct MatrixAxis {
  int block_cells = 0;
  int cells = 0;
  int nodes_per_cell = 1;
};

/// Members down, shared nodes across; those that link to each other are drawn near each other.
struct BlockMatrix {
  MatrixAxis rows;
  MatrixAxis columns;
  /// Row by row, the share of each cell's pairs that have an edge.
  std::vector<float> densities;
};

/// Empty if the members share nothing.
[[nodiscard]] BlockMatrix block_matrix(const Graph& graph, Side side, std::span<const Node> members,
                                       const Block& block);

}  // namespace eaglemine
