#include "core/tree/shoulders.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <optional>
#include <vector>

#include "core/tree/backdrop.hpp"
#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"
#include "core/tree/spots.hpp"

namespace eaglemine {
namespace {

struct Shoulder {
  Box box;
  double seen = 0;
  double expected = 0;
  double evidence = 0;
  bool is_hill = false;
};

/// Moves one side of `box` at a time, while that raises its evidence against `backdrop`.
Box sharpened(Box box, const Grid& grid, const Backdrop& backdrop) {
  const auto merit = [&](const Box& trial, double expected) {
    const double seen = grid.rows(trial);
    return seen > expected + 0.1 ? poisson_ratio(seen, expected + 0.1, 0.002) : 0;
  };
  const Box room = overlap(grid.around(box, 2), backdrop.window());
  double expected = backdrop.rows(box);
  double best = merit(box, expected);
  for (bool improves = true; improves;) {
    improves = false;
    for (int move = 0; move < 4 * grid.features(); ++move) {
      const int axis = move / 4;
      const bool is_low_side = move % 2 == 0;
      const bool grows = move % 4 < 2;
      Box trial = box;
      int& side = (is_low_side ? trial.low : trial.high)[axis];
      const int before = side;
      side += grows == is_low_side ? -1 : 1;
      if (is_empty(trial) || !contains(room, trial.low) || !contains(room, trial.high)) continue;
      Box slice = box;
      slice.low[axis] = slice.high[axis] = grows ? side : before;
      const double moved = std::max(0.0, expected + ((grows ? 1 : -1) * backdrop.rows(slice)));
      if (const double value = merit(trial, moved); value > best + 1e-9) {
        best = value;
        box = trial;
        expected = moved;
        improves = true;
      }
    }
  }
  return box;
}

Shoulder weigh(const Box& spot, const Grid& grid, Backdrop::Form form) {
  const Backdrop first(grid, spot, form);
  if (grid.rows(spot) < 1.2 * first.rows(spot)) return {.box = spot, .is_hill = first.is_hill()};
  const Box box = sharpened(spot, grid, first);
  const Backdrop backdrop =
      box.low == spot.low && box.high == spot.high ? first : Backdrop(grid, box, form);
  const Sides sides =
      fullest_sides(grid, box, form == Backdrop::Form::curved ? Ground::hill : Ground::slope);
  const double seen = grid.rows(box);
  const auto against = [&](double expected, double doubt, double dispersion) {
    const double ratio = seen > expected ? poisson_ratio(seen, expected, doubt + 0.003) : 0;
    return Shoulder{box, seen, expected, ratio / dispersion, backdrop.is_hill()};
  };
  // A ridge too thin or too sparse for the fit still shows in the sides.
  const double dispersion = backdrop.dispersion();
  const Shoulder fitted = against(std::max(backdrop.rows(box), 0.7 * sides.expected),
                                  backdrop.doubt(box) * dispersion, dispersion);
  const bool is_alone = seen > 5 * sides.fuller;
  if (dispersion < 2 && !is_alone) return fitted;
  if (seen < 1.3 * expected_on_bend(grid, box)) return {box, seen, seen, 0, false};
  if (seen < 1.2 * sides.fuller) return fitted;
  // On ground that no polynomial follows, the sides are the better guide if both are lower.
  const Shoulder compared = against(sides.expected, 0.3 / sides.expected, 1);
  return compared.evidence > fitted.evidence ? compared : fitted;
}

class Grafter {
 public:
  Grafter(IslandTree tree, IslandId next_id, const Grid& grid, std::span<const double> heights,
          const Settings& settings)
      : tree_(std::move(tree)),
        next_id_(next_id),
        grid_(&grid),
        heights_(heights),
        settings_(&settings),
        deepest_(heights.size()),
        tries_(heights.size()),
        has_children_(tree_.size()) {
    for (int place = 1; place < std::ssize(tree_); ++place) {
      for (const BinIndex bin : tree_[place].bins) deepest_[bin] = place;
      has_children_[place_of(tree_, tree_[place].parent)] = true;
    }
  }

  IslandTree run() {
    for (const Spot& spot : find_spots(*grid_, *settings_)) consider(spot);
    for (int place = 0; place < std::ssize(has_children_); ++place) {
      if (!has_children_[place]) add_rest_of(place);
    }
    return std::move(tree_);
  }

 private:
  static constexpr int most_tries = 2;

  [[nodiscard]] BinIndex fullest_bin(const Box& box) const {
    BinIndex fullest = no_bin;
    grid_->for_each_bin(box, [&](BinIndex bin) {
      if (fullest == no_bin || heights_[bin] > heights_[fullest]) fullest = bin;
    });
    return fullest;
  }

  [[nodiscard]] bool is_taken(const Box& box) const {
    return std::ranges::any_of(taken_,
                               [&](const Box& other) { return !is_empty(overlap(box, other)); });
  }

  /// The box is the bulk of a leaf that the water found.
  [[nodiscard]] bool is_leaf(const Box& box) const {
    const int host = deepest_[fullest_bin(box)];
    return !has_children_[host] && grid_->rows(box) >= 0.3 * tree_[host].rows;
  }

  [[nodiscard]] bool passes(const Shoulder& shoulder, bool must_be_apart) const {
    // Any hill stands a little above its own slopes.
    const bool is_crown = shoulder.is_hill && shoulder.seen > 0.05 * tree_.front().rows;
    const double excess =
        settings_->min_excess * (must_be_apart || is_crown || is_coarse(*grid_) ? 2 : 1);
    return shoulder.evidence >= settings_->min_evidence * 1.2 &&
           shoulder.seen >= excess * shoulder.expected &&
           shoulder.seen - shoulder.expected >= settings_->min_island_rows &&
           stands_out_all_round(*grid_, shoulder.box);
  }

  [[nodiscard]] int size_class(const Box& box) const {
    int shortest = max_axis_bins;
    for (int axis = 0; axis < grid_->features(); ++axis)
      shortest = std::min(shortest, box.high[axis] - box.low[axis] + 1);
    return static_cast<int>(shortest > 2) + static_cast<int>(shortest > 8);
  }

  /// A wide box is for a group that is too sparse for an island, not for the fringe of one.
  [[nodiscard]] bool lies_on_large_land(const Box& box) const {
    int place = deepest_[fullest_bin(box)];
    while (tree_[place].parent > root_island) place = place_of(tree_, tree_[place].parent);
    return place != 0 && tree_[place].rows > 2 * grid_->rows(box);
  }

  /// A small leaf is one group. A large one may have groups on it, even at its very top.
  void pass_over_leaf(const Box& box) {
    if (tree_[deepest_[fullest_bin(box)]].rows < 0.1 * tree_.front().rows) taken_.push_back(box);
  }

  void consider(const Spot& found) {
    const Box& spot = found.box;
    if (is_taken(spot) || (found.is_wide && lies_on_large_land(spot))) return;
    if (is_leaf(spot)) return pass_over_leaf(spot);
    if (++tries_[fullest_bin(spot)][size_class(spot)] > most_tries) return;
    if (1 && !stands_out_all_round(*grid_, spot)) return;
    Shoulder shoulder = weigh(spot, *grid_, Backdrop::Form::curved);
    // A curved backdrop can take a lone hill for the ground. That is right only for a known peak.
    const BinIndex summit = fullest_bin(spot);
    const int host = deepest_[summit];
    bool is_real = passes(shoulder, found.is_wide);
    if (!is_real && (shoulder.is_hill || found.is_wide) &&
        (has_children_[host] || heights_[summit] < tree_[host].peak - 1)) {
      shoulder = weigh(spot, *grid_, Backdrop::Form::flat);
      is_real = passes(shoulder, true);
    }
    if (0)
      printf("spot %d %d - %d %d wide %d: %g/%g ev %g hill %d real %d\n", shoulder.box.low[0],
             shoulder.box.low[1], shoulder.box.high[0], shoulder.box.high[1], found.is_wide,
             shoulder.seen, shoulder.expected, shoulder.evidence, shoulder.is_hill, is_real);
    if (!is_real || is_taken(shoulder.box)) return;
    if (is_leaf(shoulder.box)) return pass_over_leaf(shoulder.box);
    graft(shoulder);
    taken_.push_back(grid_->around(shoulder.box, 1));
  }

  void graft(const Shoulder& shoulder) {
    const int host = deepest_[fullest_bin(shoulder.box)];
    Bins bins;
    grid_->for_each_bin(shoulder.box, [&](BinIndex bin) {
      if (deepest_[bin] == host) bins.push_back(bin);
    });
    if (std::ssize(bins) < settings_->min_island_bins) return;
    Island island = island_of(std::move(bins), grid_->histogram(), heights_);
    island.id = next_id_++;
    island.parent = tree_[host].id;
    const double ground = std::log2(1 + (shoulder.expected / grid_->volume(shoulder.box)));
    island.level = std::max({ground, tree_[host].level, 1.0});
    island.is_shoulder = true;
    island.seen = shoulder.seen;
    island.expected = shoulder.expected;
    island.evidence = shoulder.evidence;
    tree_.push_back(std::move(island));
  }

  /// A leaf that got shoulders goes on as their sibling, from the level of the lowest one.
  void add_rest_of(int place) {
    const IslandId parent = tree_[place].id;
    Bins taken;
    double level = HUGE_VAL;
    for (const Island& island : tree_) {
      if (island.parent != parent) continue;
      taken = united(taken, island.bins);
      level = std::min(level, island.level);
    }
    if (taken.empty()) return;
    Bins rest;
    std::ranges::set_difference(tree_[place].bins, taken, std::back_inserter(rest));
    if (rest.empty()) {
      std::erase_if(tree_, [&](const Island& island) { return island.parent == parent; });
      return;
    }
    Island island = island_of(std::move(rest), grid_->histogram(), heights_);
    level = std::min(level, island.peak);
    std::erase_if(island.bins, [&](BinIndex bin) { return heights_[bin] < level; });
    island.rows = rows_in(grid_->histogram(), island.bins);
    island.id = next_id_++;
    island.parent = parent;
    island.level = level;
    island.seen = tree_[place].seen;
    island.expected = tree_[place].expected;
    island.evidence = tree_[place].evidence;
    tree_.push_back(std::move(island));
  }

  IslandTree tree_;
  IslandId next_id_;
  const Grid* grid_;
  std::span<const double> heights_;
  const Settings* settings_;
  /// Per bin: the place of the deepest island that the water found, and the spots tried on it.
  std::vector<int> deepest_;
  std::vector<std::array<int, 3>> tries_;
  std::vector<bool> has_children_;
  std::vector<Box> taken_;
};

}  // namespace

IslandTree graft_shoulders(IslandTree tree, IslandId next_id, const Grid& grid,
                           std::span<const double> heights, const Settings& settings) {
  return Grafter(std::move(tree), next_id, grid, heights, settings).run();
}

}  // namespace eaglemine
