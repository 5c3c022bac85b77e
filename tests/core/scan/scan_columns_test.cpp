#include "core/mine/scan_columns.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace eaglemine {
namespace {

template <class Make>
std::vector<double> column(int rows, Make make) {
  std::mt19937 random(7);
  std::vector<double> values(rows);
  for (int row = 0; row < rows; ++row) {
    values[row] = static_cast<double>(make(row, random));
  }
  return values;
}

TEST(ColumnRole, CountersAreFoundInOrderShuffledOrFiltered) {
  auto counter = column(5000, [](int row, auto&) { return row + 1; });
  EXPECT_EQ(column_role(counter), ColumnRole::counter);
  std::ranges::shuffle(counter, std::mt19937(1));
  EXPECT_EQ(column_role(counter), ColumnRole::counter);
  counter.resize(1000);
  counter[17] = NAN;
  EXPECT_EQ(column_role(counter), ColumnRole::counter);
  EXPECT_EQ(column_role(column(500, [](int row, auto&) { return 0.1 * row; })),
            ColumnRole::counter);
}

TEST(ColumnRole, SortedOrDistinctMeasuresAreNoCounters) {
  auto populations = column(200, [](int, auto& random) { return random() % 100'000'000; });
  std::ranges::sort(populations);
  EXPECT_EQ(column_role(populations), ColumnRole::measure);
  EXPECT_EQ(column_role(column(5000, [](int, auto& random) { return random() % 5000; })),
            ColumnRole::measure);
  EXPECT_EQ(column_role(std::vector<double>{3, 17, 4.5}), ColumnRole::measure);
}

TEST(ColumnRole, FewValuesMakeAPoorFeature) {
  EXPECT_EQ(column_role(column(900, [](int, auto& random) { return random() % 2; })),
            ColumnRole::flag);
  EXPECT_EQ(column_role(column(900, [](int, auto& random) { return random() % 5; })),
            ColumnRole::coarse);
  EXPECT_EQ(
      column_role(column(900, [](int row, auto& random) { return row % 9 ? NAN : random() / 7.; })),
      ColumnRole::sparse);
}

TEST(ColumnRole, OneValueOrNoneIsConstant) {
  EXPECT_EQ(column_role({}), ColumnRole::constant);
  EXPECT_EQ(column_role(std::vector<double>{NAN, INFINITY}), ColumnRole::constant);
  EXPECT_EQ(column_role(std::vector<double>{4, NAN, 4}), ColumnRole::constant);
}

}  // namespace
}  // namespace eaglemine
