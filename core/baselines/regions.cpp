#include "core/baselines/regions.hpp"

namespace eaglemine {

Regions::Regions(const Grid& grid, bool with_borders)
    : grid_(&grid),
      with_borders_(with_borders),
      sets_(grid.histogram().size()),
      anchors_(grid.histogram().size(), no_bin) {}

void Regions::add(BinIndex bin) {
  anchors_[bin] = bin;
  grid_->for_each_neighbour(bin, [&](BinIndex other) {
    if (anchors_[other] == other) {
      sets_.union_set(bin, other);
    } else if (with_borders_ && anchors_[other] == no_bin) {
      anchors_[other] = bin;
    }
  });
}

std::vector<Bins> Regions::list() {
  constexpr int unlisted = -1;
  std::vector<Bins> regions;
  std::vector<int> places(anchors_.size(), unlisted);
  for (BinIndex bin = 0; bin < grid_->histogram().size(); ++bin) {
    if (anchors_[bin] == no_bin) continue;
    int& place = places[sets_.find_set(anchors_[bin])];
    if (place == unlisted) {
      place = static_cast<int>(regions.size());
      regions.emplace_back();
    }
    regions[place].push_back(bin);
  }
  return regions;
}

}  // namespace eaglemine
