#include "core/mine/basins.hpp"

#include <queue>
#include <tuple>

namespace eaglemine {

std::vector<int> basins_of(const Grid& grid, std::span<const double> heights,
                           std::span<const Bins* const> seeds) {
  std::vector<int> basins(heights.size(), no_basin);
  // Highest first; on a plain, first come, first served, so that basins meet halfway.
  std::priority_queue<std::tuple<double, int, BinIndex>> shore;
  int arrivals = 0;
  const auto reach = [&](BinIndex bin, int basin) {
    if (basins[bin] != no_basin) return;
    basins[bin] = basin;
    shore.emplace(heights[bin], --arrivals, bin);
  };
  for (int seed = 0; seed < std::ssize(seeds); ++seed) {
    for (const BinIndex bin : *seeds[seed]) reach(bin, seed);
  }
  while (!shore.empty()) {
    const BinIndex bin = std::get<2>(shore.top());
    shore.pop();
    grid.for_each_neighbour(bin, [&](BinIndex other) { reach(other, basins[bin]); });
  }
  return basins;
}

}  // namespace eaglemine
