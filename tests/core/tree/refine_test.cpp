#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/tree/backdrop.hpp"
#include "core/tree/build_tree.hpp"
#include "core/tree/evidence.hpp"
#include "tests/core/tree/grids.hpp"

namespace eaglemine::testing {
namespace {

using ::testing::ElementsAre;

std::vector<double> rows_of(const IslandTree& tree) {
  std::vector<double> rows;
  for (const Island& island : tree) rows.push_back(island.rows);
  return rows;
}

template <class Rows>
Histogram surface(int size, Rows rows) {
  std::vector lines(size, std::vector<double>(size));
  for (int x = 0; x < size; ++x) {
    for (int y = 0; y < size; ++y) lines[x][y] = std::round(rows(x, y));
  }
  return histogram_of(lines);
}

TEST(Contract, LeavesOnlyTheLevelsAtWhichIslandsPart) {
  const TreeStages stages = build_tree(histogram_of({{1, 90, 3, 60, 1}}), {});
  EXPECT_GT(stages.raw.size(), 30U);
  EXPECT_THAT(rows_of(stages.contracted), ElementsAre(155, 155, 90, 60));
  EXPECT_NEAR(stages.contracted[2].level, 2.2, 1e-9);
}

TEST(Prune, ByEvidenceDropsARippleAndKeepsAPeak) {
  const auto pruned = [](double valley) {
    return rows_of(build_tree(histogram_of({{1, 90, valley, 60, 1}}), {}).pruned);
  };
  EXPECT_THAT(pruned(45), ElementsAre(197, 197));
  EXPECT_THAT(pruned(10), ElementsAre(162, 162, 90, 60));
}

TEST(Prune, ByShareDropsChildrenThatHoldLittleOfTheirParent) {
  const auto islands = [](double valley) {
    return build_tree(histogram_of({{1, 90, valley, 60, 1}}),
                      {.pruning = Pruning::share, .shoulders = false})
        .pruned.size();
  };
  EXPECT_EQ(islands(30), 4U);  // 152 of 187
  EXPECT_EQ(islands(36), 2U);  // 152 of 193
}

TEST(Expand, StopsAfterTheRoundInWhichRingsMeet) {
  const TreeStages stages = build_tree(
      histogram_of({{1, 1, 1, 90, 90, 90, 90, 90, 3, 3, 3, 60, 60, 60, 60, 60, 1, 1, 1}}), {});
  ASSERT_EQ(stages.expanded.size(), 4U);
  EXPECT_THAT(stages.expanded[2].ring, ElementsAre(1, 2, 8, 9));
  EXPECT_THAT(stages.expanded[3].ring, ElementsAre(10, 16, 17));
}

TEST(Backdrop, RestoresAHillUnderItsHole) {
  const auto hill = [](int x, int y) {
    return 5000 * std::exp(-(std::pow(x - 20, 2) + std::pow(y - 17, 2)) / 72);
  };
  const Histogram histogram =
      surface(40, [&](int x, int y) { return hill(x, y) * (x == 26 && y == 12 ? 50 : 1); });
  const Grid grid(histogram);
  const Backdrop backdrop(grid, {{25, 11}, {27, 13}}, Backdrop::Form::curved);
  EXPECT_NEAR(backdrop.rows(Cell{26, 12}) / hill(26, 12), 1, 0.03);
  EXPECT_FALSE(backdrop.is_hill());
  const Histogram plain = surface(40, hill);
  EXPECT_TRUE(Backdrop(Grid(plain), {{19, 16}, {21, 18}}, Backdrop::Form::curved).is_hill());
}

TEST(Shoulders, AGroupOnASlopeThatIsNoPeakBecomesALeaf) {
  // The bin above it on the slope holds 1.6 times the ground, so the group is barely a summit.
  const Histogram histogram = surface(
      20, [](int x, int y) { return 3 * std::pow(1.6, x) * (x == 10 && y / 2 == 5 ? 1.9 : 1); });
  EXPECT_EQ(build_tree(histogram, {.shoulders = false}).pruned.size(), 2U);
  const IslandTree tree = build_tree(histogram, {}).pruned;
  ASSERT_EQ(tree.size(), 4U);
  EXPECT_TRUE(tree[2].is_shoulder);
  EXPECT_THAT(tree[2].bins, ElementsAre(210, 211));
  EXPECT_NEAR(tree[2].seen / tree[2].expected, 1.9, 0.05);
}

TEST(Evidence, FallsAsTheExpectationGetsDoubtful) {
  EXPECT_NEAR(poisson_ratio(30, 10), 12.958, 1e-3);
  EXPECT_NEAR(poisson_ratio(30, 10, 1e-9), 12.958, 1e-3);
  // 30 against a control count of 10 in an equal area: 30 ln(30/20) + 10 ln(10/20).
  EXPECT_NEAR(poisson_ratio(30, 10, 0.1), 5.232, 1e-3);
}

}  // namespace
}  // namespace eaglemine::testing
