#include "core/tree/prune.hpp"

#include <algorithm>
#include <vector>

#include "core/tree/bead.hpp"
#include "core/tree/contract.hpp"
#include "core/tree/weigh_branches.hpp"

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

IslandTree prune_by_evidence(const IslandTree& tree, const Grid& grid, const Settings& settings) {
  // The mainland stays however flat it is: it is what the others are unusual against.
  const auto mainland = std::ranges::max_element(tree.begin() + 1, tree.end(), {}, &Island::rows);
  return contract(filtered(tree, [&](int place, int /*parent*/) {
    return place == mainland - tree.begin() ||
           (is_real(tree[place], settings) && !is_bead(tree[place], tree, grid, settings));
  }));
}

}  // namespace

IslandTree prune(const TreeStages& stages, const Grid& grid, const Settings& settings) {
  return settings.pruning == Pruning::share
             ? prune_by_share(stages.contracted, settings.min_children_share)
             : prune_by_evidence(stages.contracted, grid, settings);
}

}  // namespace eaglemine
