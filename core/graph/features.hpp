#pragma once

#include <vector>

#include "core/graph/catalogue.hpp"
#include "core/graph/convergence.hpp"
#include "core/graph/singular.hpp"

namespace eaglemine {

struct FeatureValues {
  /// One per node.
  std::vector<double> values;
  Convergence convergence;
};

/// Computes `feature`. Hubness and authority are scaled so that the largest is 1.
/// `pairs` holds the singular pairs found so far, and gains any that the feature needs.
[[nodiscard]] FeatureValues compute_feature(const Graph& graph, const NodeFeature& feature,
                                            std::vector<SingularPair>& pairs);

}  // namespace eaglemine
