#include "core/tree/flood.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <numeric>
#include <vector>

namespace eaglemine {
namespace {

/// Bins by the last level that they stay above, where level i is 1 + i * step.
std::vector<Bins> bins_by_level(std::span<const double> heights, double step) {
  std::vector<Bins> levels;
  for (BinIndex bin = 0; bin < std::ssize(heights); ++bin) {
    if (heights[bin] < 1) continue;
    // 3 rows have height 2 exactly, and 1 + 5 * 0.2 must not round above that.
    const auto level = static_cast<std::size_t>(((heights[bin] - 1) / step) + 1e-9);
    levels.resize(std::max(levels.size(), level + 1));
    levels[level].push_back(bin);
  }
  return levels;
}

/// The connected sets of dry bins as the water falls.
class Land {
 public:
  explicit Land(const Grid& grid)
      : grid_(&grid),
        sets_(grid.histogram().size()),
        is_dry_(grid.histogram().size()),
        piece_of_root_(grid.histogram().size(), -1) {}

  void uncover(const Bins& bins) {
    for (const BinIndex bin : bins) {
      is_dry_[bin] = 1;
      grid_->for_each_neighbour(bin, [&](BinIndex other) {
        if (is_dry_[other] != 0) sets_.union_set(bin, other);
      });
    }
    dry_ = united(dry_, bins);
  }

  /// In order of their first bins.
  [[nodiscard]] std::vector<Bins> pieces() {
    std::vector<Bins> pieces;
    for (const BinIndex bin : dry_) {
      int& piece = piece_of_root_[sets_.find_set(bin)];
      if (piece < 0) {
        piece = static_cast<int>(pieces.size());
        pieces.emplace_back();
      }
      pieces[piece].push_back(bin);
    }
    for (const Bins& piece : pieces) piece_of_root_[sets_.find_set(piece.front())] = -1;
    return pieces;
  }

 private:
  const Grid* grid_;
  boost::disjoint_sets_with_storage<> sets_;
  std::vector<std::uint8_t> is_dry_;
  std::vector<int> piece_of_root_;
  Bins dry_;
};

}  // namespace

IslandTree flood(const Grid& grid, std::span<const double> heights, const Settings& settings) {
  const Histogram& histogram = grid.histogram();
  const std::vector<Bins> uncovered = bins_by_level(heights, settings.level_step);
  std::vector<std::vector<Bins>> pieces(uncovered.size());
  Land land(grid);
  for (std::size_t level = uncovered.size(); level-- > 0;) {
    land.uncover(uncovered[level]);
    pieces[level] = land.pieces();
  }

  Bins all(histogram.size());
  std::iota(all.begin(), all.end(), 0);
  IslandTree tree{island_of(std::move(all), histogram, heights)};
  std::vector<IslandId> top_island(histogram.size(), root_island);
  for (std::size_t level = 0; level < pieces.size(); ++level) {
    for (Bins& piece : pieces[level]) {
      if (std::ssize(piece) < settings.min_island_bins) continue;
      Island island = island_of(std::move(piece), histogram, heights);
      if (island.rows < settings.min_island_rows) continue;
      island.id = static_cast<IslandId>(tree.size());
      island.parent = top_island[island.bins.front()];
      island.level = 1 + (static_cast<double>(level) * settings.level_step);
      for (const BinIndex bin : island.bins) top_island[bin] = island.id;
      tree.push_back(std::move(island));
    }
  }
  return tree;
}

}  // namespace eaglemine
