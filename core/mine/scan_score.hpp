#pragma once

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"

namespace eaglemine {

/// How plainly a view of two features shows a micro-cluster, in nats of evidence; 0 if none.
///
/// A group counts by the lesser of two log-likelihood ratios: against its surroundings, and
/// against independent features. The second is about 0 for a stripe, and for the patches that two
/// discrete columns make. The view's score falls where groups are large or many, and where one
/// feature all but fixes the other.
///
/// The groups are the branches of a pruned tree, which is quick, or the clusters of an analysis.
[[nodiscard]] double tree_score(const Histogram& histogram, const IslandTree& pruned);
[[nodiscard]] double cluster_score(const Histogram& histogram, std::span<const Cluster> clusters);

}  // namespace eaglemine
