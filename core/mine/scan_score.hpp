#pragma once

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"

namespace eaglemine {

/// How plainly a view of two features shows a micro-cluster, in nats of evidence; 0 if none.
///
/// A group counts by the least of its log-likelihood ratios against its surroundings, against
/// independent features, and against the spread of each whole column. The last two are about 0 for
/// a stripe, or for the patches that two discrete columns make. The score falls where groups are
/// large or many, where they lie on the line of two near-copies, and where a feature has few
/// values.
///
/// The groups are the branches of a pruned tree, which is quick, or the clusters of an analysis.
[[nodiscard]] double tree_score(const Histogram& histogram, const IslandTree& pruned);
[[nodiscard]] double cluster_score(const Histogram& histogram, std::span<const Cluster> clusters);

}  // namespace eaglemine
