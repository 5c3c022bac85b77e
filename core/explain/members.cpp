#include "core/explain/members.hpp"

#include <algorithm>
#include <random>

namespace eaglemine {

std::vector<RowList> sample_members(const Binned& binned, std::span<const double> counts,
                                    std::span<const ClusterId> labels, std::size_t clusters) {
  // One row is drawn from each stretch of `stride` rows. A fixed place in the stretch would
  // resonate with a file whose rows repeat a pattern.
  struct Draw {
    double total = 0;
    double stride = 1;
    double passed = 0;
    double next = 0;
  };
  std::vector<Draw> draws(clusters);
  for (BinIndex bin = 0; bin < binned.histogram.size(); ++bin) {
    if (labels[bin] >= 0) {
      draws[labels[bin]].total += binned.histogram.counts[bin];
    }
  }
  for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
    const double limit = cluster == main_cluster ? main_sample_rows : cluster_sample_rows;
    draws[cluster].stride = std::max(1.0, draws[cluster].total / limit);
  }

  std::minstd_rand random;
  std::vector<RowList> members(clusters);
  for (std::size_t row = 0; row < binned.row_bins.size(); ++row) {
    const BinIndex bin = binned.row_bins[row];
    if (bin < 0 || labels[bin] < 0) {
      continue;
    }
    Draw& draw = draws[labels[bin]];
    draw.passed += counts.empty() ? 1 : counts[row];
    while (draw.next < draw.passed) {
      RowList& rows = members[labels[bin]];
      rows.push_back(static_cast<std::uint32_t>(row));
      const double place = static_cast<double>(random()) / std::minstd_rand::modulus;
      draw.next = (static_cast<double>(rows.size()) + place) * draw.stride;
    }
  }
  return members;
}

}  // namespace eaglemine
