#pragma once

#include <vector>

#include "core/baselines/regions.hpp"
#include "core/histogram/grid.hpp"

namespace eaglemine {

/// The rows per bin that STING asks for in place of DBSCAN's `min_points`: (MinPts + 1) over the
/// volume of a ball with a radius of one bin.
[[nodiscard]] double sting_density(double min_points, int features);

/// STING (Wang, Yang and Muntz 1997). Each cell of a layer sums up 2 x ... x 2 cells of the layer
/// below, down to the bins. A query descends only into cells that hold a dense enough bin, and
/// joins the bins that it reaches into regions.
class Sting {
 public:
  /// `histogram` must outlive it.
  explicit Sting(const Histogram& histogram);
  Sting(const Sting&) = delete;
  Sting& operator=(const Sting&) = delete;

  /// The largest whole MinPts that leaves a region.
  [[nodiscard]] double highest_min_points() const;

  /// The regions at `min_points`, which must not rise from one call to the next.
  [[nodiscard]] std::vector<Bins> lower_to(double min_points);

 private:
  struct Node {
    /// The rows of its fullest bin.
    double peak = 0;
    /// Its children in `nodes_`, or its bin if it is in the bottom layer.
    int first_child = 0;
    int end_child = 0;
    BinIndex bin = no_bin;
  };

  Grid grid_;
  Regions regions_;
  /// Layer by layer, from the bottom; the root is last.
  std::vector<Node> nodes_;
  /// The cells at which the last query stopped, and the next goes on.
  std::vector<int> frontier_;
};

}  // namespace eaglemine
