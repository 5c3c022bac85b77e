#pragma once

#include <span>
#include <vector>

#include "core/graph/convergence.hpp"
#include "core/graph/graph.hpp"

namespace eaglemine {

/// A singular value of the adjacency matrix A with its unit vectors: A authorities = value hubs.
struct SingularPair {
  double value = 0;
  std::vector<double> hubs;
  std::vector<double> authorities;
  Convergence convergence;
};

/// The largest singular pair after those in `earlier`; all zeros if the matrix has no more.
///
/// The first pair has no negative entry; in later ones the hub of largest size is positive.
/// A vector lives on the sources that shared targets join together, and on those targets.
/// Every other entry is exactly 0.
[[nodiscard]] SingularPair next_singular_pair(const Graph& graph,
                                              std::span<const SingularPair> earlier);

}  // namespace eaglemine
