#include "core/baselines/dbscan.hpp"

#include <algorithm>

namespace eaglemine {

Dbscan::Dbscan(const Histogram& histogram) : grid_(histogram), regions_(grid_, true) {
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    const Cell cell = histogram.cell(bin);
    rows_in_reach_.push_back(grid_.rows(grid_.around({cell, cell}, 1)));
    waiting_.push_back(bin);
  }
  std::ranges::stable_sort(waiting_, {}, [&](BinIndex bin) { return rows_in_reach_[bin]; });
}

double Dbscan::highest_min_points() const { return std::ranges::max(rows_in_reach_); }

std::vector<Bins> Dbscan::lower_to(double min_points) {
  for (; !waiting_.empty() && rows_in_reach_[waiting_.back()] >= min_points; waiting_.pop_back()) {
    regions_.add(waiting_.back());
  }
  return regions_.list();
}

}  // namespace eaglemine
