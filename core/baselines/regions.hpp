#pragma once

#include <boost/pending/disjoint_sets.hpp>
#include <vector>

#include "core/histogram/grid.hpp"

namespace eaglemine {

/// The connected regions of a growing set of dense bins.
class Regions {
 public:
  /// `grid` must outlive it. `with_borders` also gives each bin that touches a dense one to the
  /// region that reached it first.
  Regions(const Grid& grid, bool with_borders);

  void add(BinIndex bin);

  /// Ordered by their first bins.
  [[nodiscard]] std::vector<Bins> list();

 private:
  const Grid* grid_;
  bool with_borders_;
  boost::disjoint_sets_with_storage<> sets_;
  /// Per bin: itself if it is dense, the dense bin that it borders, or `no_bin`.
  std::vector<BinIndex> anchors_;
};

}  // namespace eaglemine
