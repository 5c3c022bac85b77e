#include "core/tree/graft.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/tree/weigh_branches.hpp"

namespace eaglemine {
namespace {

/// What `parent` holds beside its children in `tree`, from the level of the lowest one.
Island rest_of(const Island& parent, const IslandTree& tree, const Histogram& histogram,
               std::span<const double> heights) {
  Bins taken;
  double level = HUGE_VAL;
  for (const Island& island : tree) {
    if (island.parent != parent.id) continue;
    taken.insert(taken.end(), island.bins.begin(), island.bins.end());
    level = std::min(level, island.level);
  }
  std::ranges::sort(taken);
  Bins bins;
  std::ranges::set_difference(parent.bins, taken, std::back_inserter(bins));
  level = std::min(level, island_of(bins, histogram, heights).peak);
  std::erase_if(bins, [&](BinIndex bin) { return heights[bin] < level; });

  Island rest = island_of(std::move(bins), histogram, heights);
  rest.parent = parent.id;
  rest.level = level;
  rest.seen = parent.seen;
  rest.expected = parent.expected;
  rest.evidence = parent.evidence;
  return rest;
}

/// Most rows are on no island, and the islands that there are stand out from them.
bool is_mostly_scattered(const IslandTree& tree, const Settings& settings) {
  double on_islands = 0;
  for (const Island& island : tree) {
    if (island.parent != root_island) continue;
    if (!is_real(island, settings)) return false;
    on_islands += island.rows;
  }
  return tree.size() > 1 && on_islands < tree.front().rows / 4;
}

}  // namespace

IslandTree graft(const TreeStages& stages, std::vector<Island> shoulders,
                 const Histogram& histogram, const Settings& settings) {
  IslandTree tree = stages.pruned;
  const auto children = children_of(tree);
  std::vector<bool> goes_on(tree.size());
  goes_on[0] = is_mostly_scattered(tree, settings);
  IslandId last_id = stages.raw.back().id;
  for (Island& shoulder : shoulders) {
    const int parent = place_of(tree, shoulder.parent);
    if (children[parent].empty()) goes_on[parent] = true;
    shoulder.id = ++last_id;
    tree.push_back(std::move(shoulder));
  }
  for (std::size_t place = 0; place < goes_on.size(); ++place) {
    if (!goes_on[place]) continue;
    Island rest = rest_of(tree[place], tree, histogram, stages.heights);
    if (rest.bins.empty()) {
      // The shoulders are the whole of the leaf, so they stand out from nothing.
      std::erase_if(tree, [&](const Island& island) { return island.parent == rest.parent; });
    } else {
      rest.id = ++last_id;
      tree.push_back(std::move(rest));
    }
  }
  return tree;
}

}  // namespace eaglemine
