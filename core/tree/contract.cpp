#include "core/tree/contract.hpp"

#include <vector>

namespace eaglemine {

IslandTree contract(const IslandTree& tree) {
  const auto children = children_of(tree);
  IslandTree contracted{tree.front()};
  // The island that stands for each place: itself, or the one that took it in.
  std::vector<IslandId> stand_in(tree.size(), root_island);
  for (std::size_t place = 1; place < tree.size(); ++place) {
    const int parent = place_of(tree, tree[place].parent);
    if (parent != 0 && children[parent].size() == 1) {
      stand_in[place] = stand_in[parent];
    } else {
      stand_in[place] = tree[place].id;
      contracted.push_back(tree[place]);
      contracted.back().parent = stand_in[parent];
    }
  }
  return contracted;
}

}  // namespace eaglemine
