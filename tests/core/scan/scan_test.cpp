#include "core/mine/scan.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace eaglemine {
namespace {

constexpr int rows = 20'000;
constexpr int planted = 150;

class Scan : public testing::Test {
 protected:
  double bell() { return (random_() % 999 + random_() % 999 + random_() % 999) / 301.; }

  /// Returns the column's number.
  template <class Make>
  int add(Make make) {
    std::vector<double>& values = columns_.emplace_back();
    for (int row = 0; row < rows; ++row) {
      values.push_back(make(row));
    }
    scanner_.add({"column", values});
    return static_cast<int>(columns_.size()) - 1;
  }

  std::mt19937 random_{4};
  std::vector<std::vector<double>> columns_;
  Scanner scanner_;
};

TEST_F(Scan, APairIsCountedAsItsRowsAre) {
  add([&](int row) { return row % 7 == 0 ? NAN : bell(); });
  add([&](int row) { return row % 5 == 0 ? NAN : std::exp(bell()); });
  const Histogram pair = scanner_.histogram(0, 1);
  const View view{.features = {{"x", columns_[0]}, {"y", columns_[1]}}};
  const Histogram direct = count_rows(view, pair.axes, {}).histogram;
  EXPECT_EQ(pair.cells, direct.cells);
  EXPECT_EQ(pair.counts, direct.counts);
}

TEST_F(Scan, ColumnsThatShareNoRowScoreNothing) {
  add([&](int row) { return row % 2 == 0 ? NAN : bell(); });
  add([&](int row) { return row % 2 == 1 ? NAN : bell(); });
  EXPECT_EQ(pair_score(scanner_.pair(0, 1)), 0);
}

TEST_F(Scan, AMicroClusterBeatsStripesCopiesPatchesAndHalves) {
  const int x = add([&](int row) { return row < planted ? 9 + (bell() / 20) : bell(); });
  const int y = add([&](int row) { return row < planted ? 1 + (bell() / 20) : bell(); });
  for (int twice = 0; twice < 2; ++twice) {
    add([&](int) { return random_() % 4 == 0 ? -5 : bell(); });
    add([&](int) { return (10. * (random_() % 12)) + (bell() / 10); });
    add([&](int row) { return bell() + (row % 3 == 0 ? 15 : 0); });
  }
  add([&](int row) { return (3 * columns_[x][row]) + 1; });
  const int copy = static_cast<int>(columns_.size()) - 1;
  const double telling = pair_score(scanner_.pair(x, y));
  for (int second = 2; second <= copy; ++second) {
    for (int first = 0; first < second; ++first) {
      if (first != y || second != copy) {
        EXPECT_LT(pair_score(scanner_.pair(first, second)), telling) << first << " and " << second;
      }
    }
  }
}

TEST_F(Scan, AGroupBesideARidgeCountsThoughEachOfItsValuesIsCommon) {
  const int x = add([&](int row) { return row < planted ? 6 + (bell() / 10) : bell(); });
  const int y =
      add([&](int row) { return (row < planted ? 3 : columns_[x][row]) + (bell() / 10); });
  const int copy = add([&](int row) { return columns_[x][row] + (bell() / 10); });
  EXPECT_GT(pair_score(scanner_.pair(x, y)), 10 * (1 + pair_score(scanner_.pair(x, copy))));
}

}  // namespace
}  // namespace eaglemine
