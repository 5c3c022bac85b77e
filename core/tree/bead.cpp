#include "core/tree/bead.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/tree/contrast.hpp"

namespace eaglemine {
namespace {

/// A shorter stretch is judged well by its sides, and smoothing would blur it into its neighbours.
constexpr std::size_t least_bins_to_smooth = 40;
/// In rows per bin: above this, chance does not dip a count by a third.
constexpr double most_noisy_water = 30;

Box around_bin(const Grid& grid, BinIndex bin) {
  const Cell cell = grid.histogram().cell(bin);
  return grid.around({cell, cell}, 1);
}

double density_in(const Grid& grid, const Box& box) { return grid.rows(box) / grid.volume(box); }

/// The smoothed density at which the island's rows lie, on average.
double smoothed_height(const Island& island, const Grid& grid) {
  double sum = 0;
  for (const BinIndex bin : island.bins)
    sum += grid.histogram().counts[bin] * density_in(grid, around_bin(grid, bin));
  return sum / island.rows;
}

/// On land smoothed over touching bins, a path above `level` leads to a larger sibling.
bool joins_sibling(const Island& island, const IslandTree& tree, const Grid& grid, double level) {
  enum class Mark : std::uint8_t { none, goal, visited };
  std::vector<Mark> marks(grid.histogram().size());
  for (const Island& sibling : tree) {
    if (sibling.parent != island.parent || sibling.rows <= island.rows) continue;
    for (const BinIndex bin : sibling.bins) marks[bin] = Mark::goal;
  }
  for (const BinIndex bin : island.bins) marks[bin] = Mark::visited;
  bool arrives = false;
  for (Bins pending = island.bins; !pending.empty() && !arrives;) {
    const Box around = around_bin(grid, pending.back());
    pending.pop_back();
    if (density_in(grid, around) < level) continue;
    grid.for_each_bin(around, [&](BinIndex bin) {
      arrives = arrives || marks[bin] == Mark::goal;
      if (marks[bin] == Mark::none) pending.push_back(bin);
      marks[bin] = Mark::visited;
    });
  }
  return arrives;
}

}  // namespace

bool is_bead(const Island& island, const IslandTree& tree, const Grid& grid,
             const Settings& settings) {
  if (island.seen >= most_ridge_swing * island.expected) return false;
  if (!stands_out_all_round(grid, bounding_box(grid.histogram(), island.bins))) return true;
  // An island's mean lies halfway between its summit and its saddle, in the logarithm.
  return island.bins.size() >= least_bins_to_smooth &&
         rows_at_level(island.level) < most_noisy_water &&
         joins_sibling(island, tree, grid,
                       smoothed_height(island, grid) / std::sqrt(settings.min_excess));
}

}  // namespace eaglemine
