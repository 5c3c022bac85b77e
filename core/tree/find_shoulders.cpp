#include "core/tree/find_shoulders.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/tree/contrast.hpp"
#include "core/tree/shoulder.hpp"
#include "core/tree/spots.hpp"

namespace eaglemine {
namespace {

/// Far more boxes are tried than branches, so one needs more evidence.
constexpr double evidence_factor = 1.2;
/// A box with this share of a leaf's rows is that leaf.
constexpr double leaf_share = 0.3;
/// Spots of much the same size on the same summit are one spot; it gets this many tries.
constexpr int most_tries = 2;

/// 0 for a point or a streak, 1 for a blob, 2 for a wide box.
int size_class(const Box& box, int features) {
  int shortest = max_axis_bins;
  for (int axis = 0; axis < features; ++axis) shortest = std::min(shortest, box.size(axis));
  return static_cast<int>(shortest > 2) + static_cast<int>(shortest > 8);
}

class Finder {
 public:
  Finder(const IslandTree& tree, const Grid& grid, std::span<const double> heights,
         const Settings& settings)
      : tree_(&tree),
        grid_(&grid),
        heights_(heights),
        settings_(&settings),
        children_(children_of(tree)),
        deepest_(heights.size()),
        tries_(heights.size()) {
    for (int place = 1; place < std::ssize(tree); ++place) {
      for (const BinIndex bin : tree[place].bins) deepest_[bin] = place;
    }
  }

  std::vector<Island> run() {
    for (const Spot& spot : find_spots(*grid_, *settings_)) consider(spot);
    return std::move(found_);
  }

 private:
  void consider(const Spot& spot) {
    if (!is_new(spot.box) || (spot.is_wide && lies_on_large_land(spot.box))) return;
    const BinIndex summit = summit_of(spot.box);
    if (++tries_[summit].at(size_class(spot.box, grid_->features())) > most_tries) return;
    if (!stands_out_all_round(*grid_, spot.box)) return;

    Shoulder shoulder = weigh_spot(spot.box, *grid_, Backdrop::Form::curved);
    if (!passes(shoulder, spot.is_wide)) {
      // A curved backdrop takes a lone hill for the ground. That is right only for a known peak.
      const int host = deepest_[summit];
      const bool is_known = children_[host].empty() && heights_[summit] >= (*tree_)[host].peak - 1;
      if (is_known || !(shoulder.is_hill || spot.is_wide)) return;
      shoulder = weigh_spot(spot.box, *grid_, Backdrop::Form::flat);
      if (!passes(shoulder, true)) return;
    }
    if (is_new(shoulder.box)) add(shoulder);
  }

  [[nodiscard]] BinIndex summit_of(const Box& box) const {
    BinIndex summit = no_bin;
    grid_->for_each_bin(box, [&](BinIndex bin) {
      if (summit == no_bin || heights_[bin] > heights_[summit]) summit = bin;
    });
    return summit;
  }

  /// Neither a shoulder nor a leaf is there yet. A small leaf is one group, so its place is taken
  /// from now on; a large one may have groups on it, even at its very top.
  [[nodiscard]] bool is_new(const Box& box) {
    const auto meets = [&](const Box& other) { return !is_empty(overlap(box, other)); };
    if (std::ranges::any_of(taken_, meets)) return false;
    const int host = deepest_[summit_of(box)];
    const double host_rows = (*tree_)[host].rows;
    if (!children_[host].empty() || grid_->rows(box) < leaf_share * host_rows) return true;
    if (host_rows < 0.1 * tree_->front().rows) taken_.push_back(box);
    return false;
  }

  /// A wide box is for a group that is too sparse for an island, not for the fringe of one.
  [[nodiscard]] bool lies_on_large_land(const Box& box) const {
    const IslandTree& tree = *tree_;
    int place = deepest_[summit_of(box)];
    while (tree[place].parent > root_island) place = place_of(tree, tree[place].parent);
    return place != 0 && tree[place].rows > 2 * grid_->rows(box);
  }

  [[nodiscard]] bool passes(const Shoulder& shoulder, bool must_be_apart) const {
    // Any large hill stands a little above its own slopes.
    const double share = shoulder.seen / tree_->front().rows;
    const double excess =
        share > 0.1
            ? 2 * least_excess(*grid_, *settings_, true)
            : least_excess(*grid_, *settings_, must_be_apart || (shoulder.is_hill && share > 0.05));
    return shoulder.seen > shoulder.expected &&
           shoulder.evidence >= evidence_factor * settings_->min_evidence &&
           shoulder.seen >= excess * shoulder.expected &&
           shoulder.seen - shoulder.expected >= settings_->min_island_rows &&
           stands_out_all_round(*grid_, shoulder.box);
  }

  void add(const Shoulder& shoulder) {
    taken_.push_back(grid_->around(shoulder.box, 1));
    const int host = deepest_[summit_of(shoulder.box)];
    Bins bins;
    grid_->for_each_bin(shoulder.box, [&](BinIndex bin) {
      if (deepest_[bin] == host) bins.push_back(bin);
    });
    if (std::ssize(bins) < settings_->min_island_bins) return;
    Island island = island_of(std::move(bins), grid_->histogram(), heights_);
    const double ground = std::log2(1 + (shoulder.expected / grid_->volume(shoulder.box)));
    island.parent = (*tree_)[host].id;
    island.level = std::max({std::min(ground, island.peak), (*tree_)[host].level, 1.0});
    island.is_shoulder = true;
    island.seen = shoulder.seen;
    island.expected = shoulder.expected;
    island.evidence = shoulder.evidence;
    found_.push_back(std::move(island));
  }

  const IslandTree* tree_;
  const Grid* grid_;
  std::span<const double> heights_;
  const Settings* settings_;
  std::vector<std::vector<int>> children_;
  /// Per bin: the place of the deepest island that holds it, and its tries by size class.
  std::vector<int> deepest_;
  std::vector<std::array<int, 3>> tries_;
  std::vector<Box> taken_;
  std::vector<Island> found_;
};

}  // namespace

std::vector<Island> find_shoulders(const IslandTree& tree, const Grid& grid,
                                   std::span<const double> heights, const Settings& settings) {
  return Finder(tree, grid, heights, settings).run();
}

}  // namespace eaglemine
