#pragma once

#include "core/histogram/histogram.hpp"
#include "core/mine/label.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Scores and numbers the clusters, and fills in `result`'s clusters, labels, scores, expected rows
/// and outliers.
///
/// Suspiciousness is ln(mean weight) * rows * KL(P_cluster || P_main), summed over the cluster's
/// bins. A bin's score is -log10 of the share of all rows that the main model puts there, plus, in
/// another cluster, log10 of that cluster's rows over those expected.
void rank_clusters(Result& result, Labelled labelled, const Histogram& histogram,
                   const Settings& settings);

}  // namespace eaglemine
