#include "core/histogram/binning.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "core/error.hpp"
#include "core/histogram/distribution.hpp"
#include "core/histogram/grid.hpp"
#include "tests/core/mine/tables.hpp"

namespace eaglemine::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

template <class Draw>
Histogram column_of(int rows, Draw draw) {
  return Planted().add(rows, [&] { return Point{draw()}; }).binned().histogram;
}

/// Empty bins between two that hold 30 rows or more.
int stripes(const Histogram& histogram) {
  int count = 0;
  for (BinIndex bin = 1; bin < histogram.size(); ++bin) {
    const bool is_dense = std::min(histogram.counts[bin - 1], histogram.counts[bin]) >= 30;
    if (is_dense) count += histogram.cells[bin] - histogram.cells[bin - 1] - 1;
  }
  return count;
}

TEST(Binning, GivesHeavyTailsALogAxisAndOthersALinearOne) {
  Draws draws(1);
  const auto scale = [&](auto draw) { return column_of(5000, draw).axes[0].scale; };
  EXPECT_EQ(scale([&] { return draws.normal(); }), Scale::linear);
  EXPECT_EQ(scale([&] { return 100 + draws.uniform(); }), Scale::linear);
  EXPECT_EQ(scale([&] { return std::exp(2 * draws.normal()); }), Scale::log);
  EXPECT_EQ(scale([&] { return draws.normal() / draws.normal(); }), Scale::log);
}

TEST(Binning, KeepsExactZerosBeyondABreak) {
  Draws draws(2);
  const Histogram histogram = column_of(5000, [&, row = 0]() mutable {
    return row++ % 10 == 0 ? 0 : std::exp((2 * draws.normal()) - 10);
  });
  EXPECT_EQ(histogram.counts[0], 500);
  EXPECT_THAT(histogram.axes[0].breaks, ElementsAre(1));
}

TEST(Binning, ASentinelValueDoesNotSqueezeTheRest) {
  Draws draws(3);
  const Histogram histogram = column_of(
      5000, [&, row = 0]() mutable { return row++ % 20 == 0 ? -999999 : draws.normal(); });
  EXPECT_EQ(histogram.counts[0], 250);
  EXPECT_GT(histogram.size(), 40);
}

TEST(Binning, RoundedValuesLeaveNoStripes) {
  Draws draws(4);
  const Histogram tenths = column_of(20000, [&] {
    const double value = 6 + (0.4 * draws.normal());
    return draws.uniform() < 0.02 ? std::round(value * 100) / 100 : std::round(value * 10) / 10;
  });
  EXPECT_NEAR(tenths.axes[0].step, 0.1, 1e-9);
  EXPECT_EQ(stripes(tenths), 0);
  EXPECT_EQ(stripes(column_of(
                20000, [&] { return std::round(std::round(9 * draws.normal()) * 100 / 3) / 100; })),
            0);
  EXPECT_EQ(stripes(column_of(20000, [&] { return std::log(degree_and_score(draws)[0]); })), 0);
  const Histogram degrees = column_of(20000, [&] { return degree_and_score(draws)[0]; });
  EXPECT_EQ(stripes(degrees), 0);
  EXPECT_TRUE(degrees.axes[0].is_degree);
}

TEST(Binning, WidthsEvenOutTheJumpFromOneIntegerToTwo) {
  Draws draws(5);
  // Even in the logarithm, so every corrected bin holds the same.
  const Histogram histogram =
      column_of(400000, [&] { return std::round(std::pow(10, 4 * draws.uniform())); });
  const auto density = [&](int bin) {
    return histogram.counts[bin] / histogram.axes[0].widths[bin];
  };
  for (BinIndex bin = 3; bin + 1 < histogram.size(); ++bin)
    EXPECT_NEAR(density(bin) / density(50), 1, 0.12) << bin;
}

TEST(Binning, EveryRowLiesInItsBinWhateverTheValues) {
  const double most = std::numeric_limits<double>::max();
  const Point awkward{0, -0.0, 1, -1, 5e-324, 1e-300, 1e15, 1e15 + 1, 1e300, most, -most, 0.1, 7};
  for (int seed = 0; seed < 300; ++seed) {
    Draws draws(seed);
    const int kinds = 1 + draws.below(5);
    const int first = draws.below(13);
    const double spread = std::pow(10, draws.below(40) - 20) * draws.below(2);
    const int features = 1 + draws.below(5);
    Planted table;
    table.add(1 + draws.below(300), [&] {
      Point point(features);
      for (double& value : point)
        value = awkward[(first + draws.below(kinds)) % 13] + (spread * draws.normal());
      return point;
    });
    const auto [histogram, row_bins] = table.binned();
    ASSERT_NO_THROW(check_histogram(histogram)) << seed;
    for (std::size_t row = 0; row < row_bins.size(); ++row) {
      for (int axis = 0; axis < features; ++axis) {
        ASSERT_EQ(histogram.cell(row_bins[row])[axis],
                  bin_of(histogram.axes[axis], table.columns[axis][row]))
            << seed;
      }
    }
  }
}

TEST(Binning, CountedRowsGiveTheSameHistogramAsRepeatedOnes) {
  const Point values{1, 2, 3, 5, 40};
  const Point counts{500, 120, 30, 0, 2};
  Planted repeated;
  for (std::size_t at = 0; at < values.size(); ++at)
    repeated.add(static_cast<int>(counts[at]), [&] { return Point{values[at]}; });
  const View view{.features = {{.name = "x", .values = values}}, .counts = counts};
  const Histogram counted = count_rows(view, choose_axes(view, {}), {}).histogram;
  EXPECT_EQ(counted.axes[0].edges, repeated.binned().histogram.axes[0].edges);
  EXPECT_THAT(counted.counts, ElementsAre(500, 120, 30, 2));
}

TEST(Binning, SumsTheWeightsOfUsableRows) {
  const Point values{1, 2, 1, std::nan(""), 2, 1};
  const Point counts{1, 2, 3, 4, 0, 1};
  const Point weights{0.5, -1, 2, 9, 9, std::nan("")};
  const View view{
      .features = {{.name = "x", .values = values}}, .counts = counts, .weights = weights};
  const Histogram histogram = count_rows(view, choose_axes(view, {}), {}).histogram;
  EXPECT_THAT(histogram.counts, ElementsAre(4, 2));
  EXPECT_THAT(histogram.weights, ElementsAre(6.5, -2));
}

TEST(Binning, TellsWhyARowWasSkipped) {
  const Point values{1, std::nan(""), 0, 9, HUGE_VAL};
  const View view{.features = {{.name = "x", .values = values, .range = Range{-1, 5}}}};
  const Settings original = preset_settings("original");
  EXPECT_THAT(
      count_rows(view, choose_axes(view, original), original).row_bins,
      ElementsAre(0, skipped_missing, skipped_not_positive, skipped_out_of_range, skipped_missing));
  const Point zeros{0, 0};
  EXPECT_THAT(
      [&] { return choose_axes({.features = {{.name = "size", .values = zeros}}}, original); },
      ThrowsMessage<InputError>(HasSubstr("above 0 in size")));
}

TEST(Binning, OriginalDegreeEdgesNeverNarrow) {
  const Planted table{.columns = {{1, 20, 40}, {0.5, 0.01, 0.2}}};
  const Histogram histogram = table.binned(preset_settings("original")).histogram;
  EXPECT_THAT(histogram.axes[0].edges, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16,
                                                   18, 20, 22, 25, 28, 31, 35, 39, 44));
  EXPECT_EQ(histogram.axes[1].size(), 30);
}

TEST(Binning, ALongColumnWithGapsIsCountedAsItsRowsLie) {
  Draws draws(7);
  Planted table;
  table.add(120000, [&] { return degree_and_score(draws); });
  for (const int row : {4095, 4096, 119999}) table.columns[1][row] = std::nan("");
  const auto [histogram, row_bins] = table.binned();
  std::vector<double> counts(histogram.counts.size());
  for (std::size_t row = 0; row < row_bins.size(); ++row) {
    ASSERT_EQ(row_bins[row] == skipped_missing, std::isnan(table.columns[1][row]));
    if (row_bins[row] < 0) continue;
    ++counts[row_bins[row]];
    for (int axis = 0; axis < 2; ++axis) {
      ASSERT_EQ(histogram.cell(row_bins[row])[axis],
                bin_of(histogram.axes[axis], table.columns[axis][row]));
    }
  }
  EXPECT_EQ(histogram.counts, counts);
}

TEST(Grid, SumsTheRowsOfAnyBoxOnASmallOrALargeGrid) {
  Draws draws(8);
  const Planted table = Planted().add_gaussian(5000, {0, 0}, {1, 1}, draws);
  for (const int bins : {20, 600}) {
    const Histogram histogram = table.binned({.bins = bins}).histogram;
    const Grid grid(histogram);
    for (int round = 0; round < 100; ++round) {
      Box box;
      for (int axis = 0; axis < 2; ++axis) {
        box.high[axis] = draws.below(histogram.axes[axis].size());
        box.low[axis] = draws.below(box.high[axis] + 1);
      }
      double rows = 0;
      for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
        rows += contains(box, histogram.cell(bin)) ? histogram.counts[bin] : 0;
      }
      ASSERT_EQ(grid.rows(box), rows);
    }
  }
}

TEST(Distribution, HasTheExactTailsOfALongColumn) {
  Draws draws(6);
  Point values(150000);
  for (double& value : values) value = 1e9 + draws.normal();
  for (std::size_t row = 0; row < values.size(); row += 2) values[row] = draws.normal();
  const Distribution runs = distribution_of(values, {}, std::vector<std::int8_t>(values.size()));
  std::ranges::sort(values);
  EXPECT_EQ(rows_of(runs), 150000);
  EXPECT_LT(runs.size(), 30000U);
  for (std::size_t at = 1; at < runs.size(); ++at) {
    ASSERT_LT(runs[at - 1].high, runs[at].low);
    ASSERT_LE(runs[at].rows, 150000 / 256);
  }
  for (const int rank : {0, 1, 150, 400}) {
    EXPECT_EQ(value_from_below(runs, rank), values[rank]);
    EXPECT_EQ(value_from_above(runs, rank), values[values.size() - 1 - rank]);
  }
}

}  // namespace
}  // namespace eaglemine::testing
