#include "core/tree/expand.hpp"

#include <algorithm>
#include <vector>

namespace eaglemine {
namespace {

/// In `owners`, a bin of the parent that no child holds yet is marked with the parent's id.
void expand_siblings(IslandTree& tree, IslandId parent, std::vector<int> siblings, const Grid& grid,
                     std::vector<IslandId>& owners) {
  std::ranges::stable_sort(siblings, {}, [&](int place) { return tree[place].bins.size(); });
  std::vector<Bins> fronts;
  for (const int place : siblings) {
    for (const BinIndex bin : tree[place].bins) owners[bin] = tree[place].id;
    fronts.push_back(tree[place].bins);
  }
  for (bool grows = true, met = false; grows && !met;) {
    grows = false;
    for (std::size_t at = 0; at < siblings.size(); ++at) {
      Island& island = tree[siblings[at]];
      if (island.ring.size() >= island.bins.size()) continue;
      Bins ring;
      for (const BinIndex bin : fronts[at]) {
        grid.for_each_neighbour(bin, [&](BinIndex other) {
          if (owners[other] == parent) {
            owners[other] = island.id;
            ring.push_back(other);
          } else if (owners[other] != island.id && owners[other] != no_island) {
            met = true;
          }
        });
      }
      island.ring.insert(island.ring.end(), ring.begin(), ring.end());
      grows = grows || !ring.empty();
      fronts[at] = std::move(ring);
    }
  }
  for (const int place : siblings) std::ranges::sort(tree[place].ring);
}

}  // namespace

IslandTree expand(IslandTree tree, const Grid& grid) {
  const auto children = children_of(tree);
  std::vector<IslandId> owners(grid.histogram().size(), no_island);
  for (std::size_t place = 0; place < tree.size(); ++place) {
    if (children[place].empty()) continue;
    const Bins room = united(tree[place].bins, tree[place].ring);
    for (const BinIndex bin : room) owners[bin] = tree[place].id;
    expand_siblings(tree, tree[place].id, children[place], grid, owners);
    for (const BinIndex bin : room) owners[bin] = no_island;
  }
  return tree;
}

}  // namespace eaglemine
