#include "core/model/anderson_darling.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/model/fit.hpp"
#include "core/model/tail_statistics.hpp"
#include "tests/core/model/samples.hpp"
#include "tests/core/model/upper_tail_null.hpp"

namespace eaglemine::testing {
namespace {

const std::vector<Observation> tied{{-1.9}, {-1.1}, {-0.7, 2}, {-0.2}, {0.1, 3}, {0.6}, {2.4}, {3}};

std::vector<Observation> standardised(std::vector<Observation> sample) {
  double size = 0;
  double sum = 0;
  double squares = 0;
  for (const auto [z, count] : sample) {
    size += count;
    sum += count * z;
    squares += count * z * z;
  }
  const double sigma = std::sqrt((squares - (sum * sum / size)) / (size - 1));
  for (Observation& value : sample) value.z = (value.z - (sum / size)) / sigma;
  return sample;
}

// SciPy 1.18's stats.anderson, and the published formula summed value by value in NumPy.
TEST(AndersonDarling, StatisticsMatchIndependentValues) {
  EXPECT_NEAR(normality_statistic(standardised(tied)), 0.533541114197, 1e-6);
  EXPECT_NEAR(upper_tail_statistic(tied, -2, HUGE_VAL), 82.66448018691, 1e-5);
}

// The sizes, cuts and seed are not those of the table.
TEST(AndersonDarling, UpperTailTestRejectsTrueSamplesAtItsLevel) {
  constexpr int trials = 2500;
  std::mt19937_64 random(99);
  for (const auto& [size, cut] : {std::pair{30, -3.0}, {100, -0.7}, {200, 0.5}}) {
    double at_5 = 0;
    double at_25 = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const NullDraw drawn = draw_upper_tail_statistic(size, cut, random);
      const double p_value = upper_tail_p_value(drawn.statistic, size, drawn.cut);
      at_5 += p_value < 0.05 ? 1 : 0;
      at_25 += p_value < 0.25 ? 1 : 0;
    }
    EXPECT_NEAR(at_5 / trials, 0.05, 0.015) << size;
    EXPECT_NEAR(at_25 / trials, 0.25, 0.035) << size;
  }
}

TEST(AndersonDarling, OrdinaryTestRejectsTrueSamplesAtItsLevel) {
  constexpr int trials = 2500;
  std::mt19937_64 random(99);
  double rejected = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const double statistic = normality_statistic(standardised(draw_above(80, -8, random)));
    rejected += normality_p_value(statistic, 80) < 0.05 ? 1 : 0;
  }
  EXPECT_NEAR(rejected / trials, 0.05, 0.015);
}

TEST(AndersonDarling, PValuesFallWithTheStatistic) {
  for (const double size : {2, 50, 1600, 1000000}) {
    double before = 1;
    for (double statistic = 0.1; statistic < 1e6; statistic *= 1.5) {
      const double p_value = upper_tail_p_value(statistic, size, -1);
      EXPECT_LT(p_value, before);
      EXPECT_GT(p_value, 0);
      before = p_value;
    }
  }
}

TestOutcome fit_and_test(const Histogram& histogram, const FitRule& rule) {
  const Model model = fit_model(histogram, all_bins(histogram), histogram.counts, rule);
  return test_anderson_darling(histogram, all_bins(histogram), model, 0.01);
}

TEST(AndersonDarling, AcceptsABlobAndRejectsOneWithACompanion) {
  const Blob blob{300, {100, 100}, {25, 20}, 0.5};
  const Blob companion{15, {300, 280}, {3, 3}};
  for (const FitRule& rule : {FitRule{}, FitRule{.lower = {0, 0}}}) {
    EXPECT_TRUE(fit_and_test(draw({blob}, 400), rule).passed);
    EXPECT_FALSE(fit_and_test(draw({blob, companion}, 400), rule).passed);
  }
}

TEST(AndersonDarling, TestsEachComponentOnItsOwnBins) {
  const Histogram histogram = draw({{300, {100, 100}, {25, 20}}, {200, {300, 280}, {20, 20}}}, 400);
  EXPECT_FALSE(fit_and_test(histogram, {}).passed);
  EXPECT_TRUE(fit_and_test(histogram, {.components = 2}).passed);
}

}  // namespace
}  // namespace eaglemine::testing
