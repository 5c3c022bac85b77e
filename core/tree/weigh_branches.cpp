#include "core/tree/weigh_branches.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// Takes `seen` against `expected` if that makes a better case for `branch`.
void offer(Island& branch, double seen, double expected, const Settings& settings) {
  Island trial;
  trial.seen = seen;
  trial.expected = expected;
  trial.evidence = seen > expected ? poisson_ratio(seen, expected) : 0;
  const auto merit = [&](const Island& island) {
    return std::pair{is_real(island, settings), island.evidence};
  };
  if (branch.seen > 0 && merit(trial) <= merit(branch)) return;
  branch.seen = trial.seen;
  branch.expected = trial.expected;
  branch.evidence = trial.evidence;
}

/// An island with about one row a bin is no higher than the lowest water, but may be far from all
/// other rows. This goes by how many of the rows near its own are strangers.
double expected_from_moat(const Island& island, const Grid& grid) {
  double own = 0;
  double strangers = 1;
  for (const BinIndex bin : island.bins) {
    const Cell cell = grid.histogram().cell(bin);
    grid.for_each_bin(grid.around({cell, cell}, grid.features() <= 3 ? 3 : 2), [&](BinIndex near) {
      (std::ranges::binary_search(island.bins, near) ? own : strangers) +=
          grid.histogram().counts[near];
    });
  }
  // The ring next to an island is empty by definition, so its strangers are far undercounted.
  return island.rows * 8 * strangers / own;
}

std::vector<double> volumes_of(const IslandTree& tree, const Histogram& histogram) {
  std::vector<double> bin_volumes(histogram.size());
  for (BinIndex bin = 0; bin < histogram.size(); ++bin)
    bin_volumes[bin] = cell_volume(histogram, histogram.cell(bin));
  std::vector<double> volumes(tree.size());
  for (std::size_t place = 0; place < tree.size(); ++place) {
    for (const BinIndex bin : tree[place].bins) volumes[place] += bin_volumes[bin];
  }
  return volumes;
}

}  // namespace

void weigh_branches(TreeStages& stages, const Grid& grid, const Settings& settings) {
  // In the raw tree an island's id is its place.
  const std::vector<double> volumes = volumes_of(stages.raw, grid.histogram());
  const auto children = children_of(stages.raw);
  for (Island& branch : stages.contracted) {
    if (branch.id == root_island) continue;
    const double water = rows_at_level(branch.level);
    for (std::vector<int> pending{branch.id}; !pending.empty();) {
      const int top = pending.back();
      pending.pop_back();
      pending.insert(pending.end(), children[top].begin(), children[top].end());
      offer(branch, stages.raw[top].rows, water * volumes[top], settings);
    }
    const bool is_low =
        !is_real(branch, settings) || branch.seen < most_ridge_swing * branch.expected;
    if (branch.parent == root_island && is_low && branch.rows >= 2 * settings.min_island_rows &&
        branch.rows <= stages.raw.front().rows / 4) {
      offer(branch, branch.rows, expected_from_moat(branch, grid), settings);
    }
  }
}

bool is_real(const Island& island, const Settings& settings) {
  return island.evidence >= settings.min_evidence &&
         island.seen >= settings.min_excess * island.expected;
}

}  // namespace eaglemine
