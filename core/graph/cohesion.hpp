#pragma once

#include <vector>

#include "core/graph/adjacency.hpp"

namespace eaglemine {

/// Per node, the triangles that it is in. `links` must be symmetric.
[[nodiscard]] std::vector<double> triangles(const Adjacency& links);

/// Per node, the largest k for which it is in a subgraph where every node has k neighbours.
/// `links` must be symmetric. Takes linear time (Batagelj and Zaversnik, 2003).
[[nodiscard]] std::vector<double> coreness(const Adjacency& links);

}  // namespace eaglemine
