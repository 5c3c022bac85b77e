#include "core/tree/prune.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "core/tree/contract.hpp"
#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// The islands that `keeps(place, parent's place)`, if their parents are kept too.
template <class Keeps>
IslandTree filtered(const IslandTree& tree, Keeps keeps) {
  IslandTree kept{tree.front()};
  std::vector<bool> is_kept(tree.size(), true);
  for (int place = 1; place < std::ssize(tree); ++place) {
    const int parent = place_of(tree, tree[place].parent);
    is_kept[place] = is_kept[parent] && keeps(place, parent);
    if (is_kept[place]) kept.push_back(tree[place]);
  }
  return kept;
}

IslandTree prune_by_share(const IslandTree& tree, double least_share) {
  const auto mass = [](const Island& island) {
    return island.rows + static_cast<double>(island.bins.size());
  };
  std::vector<double> in_children(tree.size());
  for (std::size_t place = 1; place < tree.size(); ++place) {
    in_children[place_of(tree, tree[place].parent)] += mass(tree[place]);
  }
  return filtered(tree, [&](int /*place*/, int parent) {
    return parent == 0 || in_children[parent] >= least_share * mass(tree[parent]);
  });
}

bool is_bead(const Island& island, const Grid& grid) {
  return island.seen < most_ridge_swing * island.expected &&
         !stands_out_all_round(grid, bounding_box(grid.histogram(), island.bins));
}

/// An island with about one row a bin is no higher than the lowest water, but may be far from all
/// other rows. It is then weighed by how many of the rows near its own are strangers.
void weigh_against_moat(Island& island, const Grid& grid, const Settings& settings) {
  const Histogram& histogram = grid.histogram();
  if (island.rows < 2 * settings.min_island_rows || island.rows > total_rows(histogram) / 4) return;
  double own = 0;
  double strangers = 1;
  for (const BinIndex bin : island.bins) {
    const Cell cell = histogram.cell(bin);
    grid.for_each_bin(grid.around({cell, cell}, grid.features() <= 3 ? 3 : 2), [&](BinIndex near) {
      (std::ranges::binary_search(island.bins, near) ? own : strangers) += histogram.counts[near];
    });
  }
  // The ring next to an island is empty by definition, so its strangers are undercounted.
  const double expected = island.rows * 8 * strangers / own;
  if (expected >= island.rows) return;
  island.seen = island.rows;
  island.expected = expected;
  island.evidence = poisson_ratio(island.seen, expected);
}

IslandTree prune_by_evidence(const IslandTree& tree, const Grid& grid, const Settings& settings) {
  // The mainland stays however flat it is: it is what the others are unusual against.
  const auto mainland = std::ranges::max_element(tree.begin() + 1, tree.end(), {}, &Island::rows);
  return contract(filtered(tree, [&](int place, int /*parent*/) {
    return place == mainland - tree.begin() ||
           (is_real(tree[place], settings) && !is_bead(tree[place], grid));
  }));
}

}  // namespace

bool is_real(const Island& island, const Settings& settings) {
  return island.evidence >= settings.min_evidence &&
         island.seen >= settings.min_excess * island.expected;
}

void weigh_branches(TreeStages& stages, const Grid& grid, const Settings& settings) {
  const Histogram& histogram = grid.histogram();
  std::vector<double> bin_volumes(histogram.size());
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    bin_volumes[bin] = cell_volume(histogram, histogram.cell(bin));
  }
  std::vector<double> volumes(stages.raw.size());
  for (const Island& island : stages.raw) {
    for (const BinIndex bin : island.bins) volumes[island.id] += bin_volumes[bin];
  }
  const auto children = children_of(stages.raw);
  for (Island& branch : stages.contracted) {
    if (branch.id == root_island) continue;
    const double water = std::exp2(branch.level) - 1;
    for (std::vector<int> pending{branch.id}; !pending.empty();) {
      const int top = pending.back();
      pending.pop_back();
      pending.insert(pending.end(), children[top].begin(), children[top].end());
      Island trial;
      trial.seen = stages.raw[top].rows;
      trial.expected = water * volumes[top];
      trial.evidence = trial.seen > trial.expected ? poisson_ratio(trial.seen, trial.expected) : 0;
      const auto merit = [&](const Island& island) {
        return std::pair{is_real(island, settings), island.evidence};
      };
      if (top == branch.id || merit(trial) > merit(branch)) {
        branch.seen = trial.seen;
        branch.expected = trial.expected;
        branch.evidence = trial.evidence;
      }
    }
    if (branch.parent == root_island && !is_real(branch, settings))
      weigh_against_moat(branch, grid, settings);
  }
}

IslandTree prune(const TreeStages& stages, const Grid& grid, const Settings& settings) {
  return settings.pruning == Pruning::share
             ? prune_by_share(stages.contracted, settings.min_children_share)
             : prune_by_evidence(stages.contracted, grid, settings);
}

}  // namespace eaglemine
