#pragma once

#include <vector>

#include "core/baselines/regions.hpp"
#include "core/histogram/grid.hpp"

namespace eaglemine {

/// DBSCAN (Ester, Kriegel, Sander and Xu 1996) with a radius of one bin in the maximum norm.
/// A bin is a core if it and its neighbours hold MinPts rows. A border bin within reach of two
/// clusters joins that of its densest core neighbour.
class Dbscan {
 public:
  /// `histogram` must outlive it.
  explicit Dbscan(const Histogram& histogram);
  Dbscan(const Dbscan&) = delete;
  Dbscan& operator=(const Dbscan&) = delete;

  /// The largest MinPts that leaves a cluster.
  [[nodiscard]] double highest_min_points() const;

  /// The clusters at `min_points`, which must not rise from one call to the next.
  [[nodiscard]] std::vector<Bins> lower_to(double min_points);

 private:
  Grid grid_;
  Regions regions_;
  std::vector<double> rows_in_reach_;
  /// The bins that are no cores yet, the densest last.
  Bins waiting_;
};

}  // namespace eaglemine
