#include "core/tree/flood.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "core/tree/opening.hpp"
#include "tests/core/mine/tables.hpp"
#include "tests/core/tree/grids.hpp"

namespace eaglemine::testing {
namespace {

Histogram random_grid(int features, int size, Draws& draws) {
  Histogram histogram;
  histogram.axes.assign(features, unit_axis(size));
  Box all;
  std::fill_n(all.high.begin(), features, size - 1);
  const double filled = 0.1 + (0.8 * draws.uniform());
  for_each_cell(all, features, [&](const Cell& cell) {
    if (draws.uniform() > filled && histogram.size() > 0) return;
    histogram.cells.insert(histogram.cells.end(), cell.begin(), cell.begin() + features);
    histogram.counts.push_back(1 + draws.below(1 << draws.below(6)));
  });
  return histogram;
}

bool touch(const Cell& first, const Cell& second) {
  return std::ranges::equal(first, second, [](int a, int b) { return std::abs(a - b) <= 1; });
}

/// The islands at one level, by comparing every pair of bins.
std::set<Bins> naive_islands(const Histogram& histogram, double level) {
  std::set<BinIndex> dry;
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    if (std::log2(1 + histogram.counts[bin]) >= level - 1e-9) dry.insert(bin);
  }
  std::set<Bins> islands;
  while (!dry.empty()) {
    Bins island{dry.extract(dry.begin()).value()};
    for (std::size_t next = 0; next < island.size(); ++next) {
      std::erase_if(dry, [&](BinIndex bin) {
        const bool joins = touch(histogram.cell(bin), histogram.cell(island[next]));
        if (joins) island.push_back(bin);
        return joins;
      });
    }
    std::ranges::sort(island);
    islands.insert(island);
  }
  return islands;
}

TEST(Flood, EqualsANaiveFloodOnRandomGrids) {
  constexpr std::array sizes{40, 12, 6, 4, 3};
  for (int seed = 0; seed < 30; ++seed) {
    Draws draws(seed);
    const int features = 1 + (seed % 5);
    const Histogram histogram = random_grid(features, sizes.at(features - 1), draws);
    const IslandTree tree = flood(Grid(histogram), heights_of(histogram), {.min_island_rows = 0});
    for (int step = 0; step < 25; ++step) {
      const double level = 1 + (0.2 * step);
      std::set<Bins> islands;
      for (const Island& island : tree) {
        if (std::abs(island.level - level) > 1e-6) continue;
        islands.insert(island.bins);
        EXPECT_TRUE(std::ranges::includes(tree[island.parent].bins, island.bins));
        EXPECT_NEAR(tree[island.parent].level, step == 0 ? 0 : level - 0.2, 1e-9);
      }
      ASSERT_EQ(islands, naive_islands(histogram, level)) << "seed " << seed << ", level " << level;
    }
  }
}

TEST(Grid, CountsTheRowsOfAnyBox) {
  Draws draws(7);
  const Histogram histogram = random_grid(3, 9, draws);
  const Grid grid(histogram);
  for (int trial = 0; trial < 50; ++trial) {
    const Cell cell{draws.below(9), draws.below(9), draws.below(9)};
    const Box box = grid.around({cell, cell}, draws.below(4));
    double rows = 0;
    for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
      if (contains(box, histogram.cell(bin))) rows += histogram.counts[bin];
    }
    EXPECT_EQ(grid.rows(box), rows);
  }
}

TEST(Opening, RemovesWhatNoProbeCovers) {
  const Histogram histogram = histogram_of({{1, 3, 0, 7},  //
                                            {3, 3, 0, 7},
                                            {0, 0, 1, 0}});
  const Grid grid(histogram);
  EXPECT_THAT(opened(grid, heights_of(histogram), Opening::once),
              ::testing::ElementsAre(1, 2, 0, 2, 2, 0, 0));
  EXPECT_THAT(opened(grid, heights_of(histogram), Opening::every_level),
              ::testing::ElementsAre(1, 1, 0, 1, 1, 0, 0));
}

}  // namespace
}  // namespace eaglemine::testing
