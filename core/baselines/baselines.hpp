#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

struct Grouping {
  /// By falling rows, with `bins`, `rows` and, for X-means and G-means, `model`. A bin in no
  /// cluster is an outlier. There is always one.
  std::vector<Cluster> clusters;
  /// The MinPts that DBSCAN or STING used: never more than leaves a cluster.
  double min_points = 0;
};

[[nodiscard]] bool is_baseline(Method method);

/// Runs `settings.method`, which must be a baseline, on the bins' centres weighted by their rows.
[[nodiscard]] Grouping run_baseline(const Histogram& histogram, const Settings& settings);

}  // namespace eaglemine
