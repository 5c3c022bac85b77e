#pragma once

#include <vector>

#include "core/graph/graph.hpp"

namespace eaglemine {

// Each gives one value per node, and 0 for a node without neighbours. Direction and weights are
// ignored. Accounts that act together share their neighbours, so they agree closely on all three.

/// The geometric mean of the neighbours' degrees.
[[nodiscard]] std::vector<double> neighbour_degree(const Graph& graph);

/// The standard deviation of the natural logarithms of the neighbours' degrees.
[[nodiscard]] std::vector<double> neighbour_spread(const Graph& graph);

/// The geometric mean of the neighbours' `neighbour_degree`: for a reviewer, the typical degree
/// of those who review the same products.
[[nodiscard]] std::vector<double> peer_degree(const Graph& graph);

}  // namespace eaglemine
