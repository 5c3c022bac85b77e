#include "core/model/fit.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/histogram/grid.hpp"
#include "core/model/code.hpp"
#include "core/model/coverage.hpp"
#include "core/model/density.hpp"
#include "core/model/normal.hpp"
#include "tests/core/model/samples.hpp"

namespace eaglemine::testing {
namespace {

Model fit_all(const Histogram& histogram, const FitRule& rule) {
  const Bins bins = all_bins(histogram);
  return fit_model(histogram, bins, bin_weights(histogram, bins, rule.weighting), rule);
}

Model fit_main(const Histogram& histogram) {
  FitRule rule = fit_rule(histogram, {});
  rule.components = 8;
  rule.choose_components = true;
  return fit_all(histogram, rule);
}

template <class Visit>
void for_whole_grid(const Histogram& histogram, Visit visit) {
  Box grid;
  for (int axis = 0; axis < histogram.features(); ++axis)
    grid.high[axis] = histogram.axes[axis].size() - 1;
  for_each_cell(grid, histogram.features(), visit);
}

double expected_share(const Histogram& histogram, const Model& model) {
  const Density density(histogram, model);
  double rows = 0;
  for_whole_grid(histogram, [&](const Cell& cell) { rows += density.expected_rows(cell); });
  return rows / total_rows(histogram);
}

/// `tolerance` is in standard deviations.
void expect_recovers(const Component& found, const Blob& blob, double tolerance) {
  const std::size_t features = blob.mean.size();
  for (std::size_t row = 0; row < features; ++row) {
    EXPECT_NEAR(found.mean[row], blob.mean[row], tolerance * blob.sigma[row]);
    for (std::size_t column = 0; column <= row; ++column) {
      EXPECT_NEAR(
          found.covariance[(row * features) + column] / (blob.sigma[row] * blob.sigma[column]),
          std::pow(blob.correlation, row - column), tolerance);
    }
  }
}

TEST(Fit, RecoversAWholeGaussianForOneToFiveFeatures) {
  for (int features = 1; features <= max_features; ++features) {
    Blob blob{20000, {12.3, 11, 12.8, 10.5, 13.1}, {2, 1.2, 0.6, 1.5, 1}, 0.6};
    blob.mean.resize(features);
    const Model model = fit_all(draw({blob}, 24), {});
    EXPECT_TRUE(model.converged);
    EXPECT_EQ(model.total, 20000);
    expect_recovers(model.components.at(0), blob, 0.04);
  }
}

TEST(Fit, RecoversAGaussianWhoseMeanWasCutOff) {
  for (const Blob& blob : {Blob{60000, {-2}, {5}}, Blob{60000, {-2, 3}, {6, 4}, 0.7},
                           Blob{60000, {-1, 2, 1}, {4, 3, 2}, 0.5}}) {
    const Model model = fit_all(draw({blob}, 40), {.lower = std::vector(blob.mean.size(), 0.0)});
    EXPECT_TRUE(model.converged);
    expect_recovers(model.components.at(0), blob, 0.08);
  }
}

TEST(Fit, RecoversAGaussianNarrowerThanABin) {
  const Blob blob{40000, {5.2, 5.6}, {0.5, 0.4}, 0.8};
  expect_recovers(fit_all(draw({blob}, 12), {}).components.at(0), blob, 0.04);
}

TEST(Fit, RecoversAMixtureAndChoosesItsSize) {
  const std::vector<Blob> blobs{
      {30000, {15, 20}, {4, 3}, 0.5}, {15000, {32, 30}, {3, 5}, -0.4}, {5000, {20, 42}, {3, 2}}};
  const Histogram histogram = draw(blobs, 60);
  for (const Model& model : {fit_main(histogram), fit_all(histogram, {.components = 3})}) {
    ASSERT_EQ(model.components.size(), 3);
    for (std::size_t index = 0; index < blobs.size(); ++index) {
      EXPECT_NEAR(model.components[index].share, blobs[index].rows / 50000.0, 0.01);
      expect_recovers(model.components[index], blobs[index], 0.12);
    }
  }
  EXPECT_EQ(fit_main(draw({blobs[0]}, 60)).components.size(), 1);
}

TEST(Fit, KeepsTheMassInsideTheBounds) {
  // A tail heavier than any Gaussian's draws the mean ever further out.
  std::map<Cell, double> counts;
  for (int bin = 0; bin < 50; ++bin) counts[{bin}] = std::ceil(1e5 / std::pow(bin + 2, 2));
  const Component found = fit_all(histogram_of(counts, {50}), {.lower = {0}}).components.at(0);
  const double inside = fitting::normal_cdf(found.mean[0] / std::sqrt(found.covariance[0]));
  EXPECT_GE(inside, 0.008);
  EXPECT_LT(inside, 0.02);
}

TEST(Fit, PutsAOneBinIslandInItsBin) {
  for (int features = 1; features <= max_features; ++features) {
    Cell cell{};
    cell[0] = 3;
    const Histogram histogram = histogram_of({{cell, 500}}, std::vector(features, 8));
    for (const Weighting weighting : {Weighting::rows, Weighting::log_height}) {
      for (const int components : {1, 2}) {
        const Model model = fit_all(histogram, {.weighting = weighting,
                                                .lower = std::vector(features, 0.0),
                                                .components = components});
        const Density density(histogram, model);
        EXPECT_TRUE(model.converged);
        EXPECT_NEAR(density.expected_rows(cell), 500, 0.5);
      }
    }
  }
}

TEST(Fit, CountsFractionalWeightsAndSkipsZeros) {
  const Histogram histogram = histogram_of({{{2}, 9}, {{3}, 9}, {{30}, 9}}, {40});
  const Model model = fit_model(histogram, all_bins(histogram), std::vector{0.25, 0.25, 0.0}, {});
  EXPECT_EQ(model.total, 0.5);
  EXPECT_NEAR(model.components.at(0).mean[0], 3, 1e-6);
}

TEST(FitRule, BoundsOnlyTheEndsWhereRowsPileUp) {
  const Histogram histogram = draw({{20000, {0, 20, 40}, {5, 4, 5}}}, 40);
  const FitRule piled = fit_rule(histogram, {});
  EXPECT_EQ(piled.lower, (std::vector<double>{0, -HUGE_VAL, -HUGE_VAL}));
  EXPECT_EQ(piled.upper, (std::vector<double>{HUGE_VAL, HUGE_VAL, 40}));
  EXPECT_EQ(fit_rule(histogram, preset_settings("original")).lower, std::vector(3, 0.0));
  EXPECT_EQ(fit_rule(histogram, {.method = Method::eaglemine_dm}).lower, std::vector(3, -HUGE_VAL));
}

TEST(FitRule, LooksPastStraysBeyondABreak) {
  const std::vector<double> slope{900, 500, 200, 60, 10, 1};
  std::map<Cell, double> counts{{{0}, 1}};
  for (int bin = 0; bin < 6; ++bin) counts[{2 + bin}] = slope[bin];
  Histogram histogram = histogram_of(counts, {8});
  histogram.axes[0].breaks = {1};
  const FitRule rule = fit_rule(histogram, {});
  EXPECT_EQ(rule.lower[0], 2);
  const Model model = fit_all(histogram, rule);
  EXPECT_EQ(model.total, 1671);
  EXPECT_EQ(Density(histogram, model).expected_rows({0}), 0);
  EXPECT_NEAR(Density(histogram, model).expected_rows({2}), 900, 20);
  const Model stray = fit_model(histogram, Bins{0}, std::vector{1.0}, rule);
  EXPECT_NEAR(Density(histogram, stray).expected_rows({0}), 1, 0.01);
}

TEST(Density, FallsSteadilyAndStaysFiniteFarOut) {
  const Histogram histogram = histogram_of({{{3, 3}, 500}}, {max_axis_bins, max_axis_bins});
  for (const Weighting weighting : {Weighting::rows, Weighting::log_height}) {
    const Density density(histogram, fit_all(histogram, {.weighting = weighting}));
    double before = 0;
    for (const int at : {4, 5, 10, 100, max_axis_bins - 1}) {
      const double log_probability = density.log_probability({at, at});
      EXPECT_TRUE(std::isfinite(log_probability));
      EXPECT_LT(log_probability, before);
      before = log_probability;
    }
  }
}

TEST(Density, ExpectedRowsSumToTheRows) {
  std::mt19937 random(7);
  const auto between = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  for (int trial = 0; trial < 40; ++trial) {
    const int features = 1 + (trial % max_features);
    const int size = features <= 3 ? 24 : 9;
    std::vector<Blob> blobs;
    for (int index = 0; index <= trial % 3; ++index) {
      Blob& blob = blobs.emplace_back(Blob{2000, {}, {}, between(-0.5, 0.99), between(0, 1)});
      for (int axis = 0; axis < features; ++axis) {
        blob.mean.push_back(trial % 2 == 0 ? between(0, 2) : between(0, size - 2));
        blob.sigma.push_back(std::exp(between(-1.5, std::log(size / 4.0))));
      }
    }
    const Histogram histogram = draw(blobs, size, trial);
    EXPECT_NEAR(expected_share(histogram, fit_main(histogram)), 1, 0.05) << "trial " << trial;
  }
}

TEST(Density, ExpectsMoreRowsInWiderBins) {
  Histogram histogram = draw({{200000, {15, 15}, {4, 4}}}, 30);
  for (int bin = 0; bin < 30; ++bin) histogram.axes[0].widths[bin] = bin % 3 == 0 ? 2 : 1;
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    histogram.counts[bin] *= cell_volume(histogram, histogram.cell(bin));
  }
  const Model model = fit_main(histogram);
  const Density density(histogram, model);
  EXPECT_EQ(model.components.size(), 1);
  EXPECT_NEAR(density.expected_rows({15, 15}) / density.expected_rows({14, 15}), 2, 0.02);
  EXPECT_NEAR(expected_share(histogram, model), 1, 0.005);
}

TEST(Density, ExpectsAllRowsOnTheGridWithoutBoundsAndOnUnevenBins) {
  Histogram histogram = histogram_of({{{0, 0}, 4}, {{1, 1}, 3}, {{2, 2}, 4}}, {3, 3});
  EXPECT_NEAR(expected_share(histogram, fit_all(histogram, {})), 1, 0.02);
  for (Axis& axis : histogram.axes) axis.widths = {1.5, 0.6, 1.5};
  EXPECT_NEAR(expected_share(histogram, fit_all(histogram, {})), 1, 0.02);
}

TEST(Density, StaysFiniteWithAGaussianOffTheGrid) {
  const Histogram histogram = histogram_of({{{3}, 100}}, {8});
  const Density density(histogram,
                        {.components = {{0.99, {3.5}, {1}}, {0.01, {-500}, {1}}}, .total = 100});
  EXPECT_NEAR(density.expected_rows({3}), 38, 0.2);
}

TEST(Coverage, ListsTheCellsThatAScanOfTheGridFinds) {
  const Histogram histogram = draw({{9000, {2, 10, 12}, {4, 3, 0.4}, 0.7, 1}}, 24);
  for (const Model& model :
       {fit_main(histogram), fit_all(histogram, {.weighting = Weighting::log_height})}) {
    const Density density(histogram, model);
    std::vector<CellRows> scanned;
    for_whole_grid(histogram, [&](const Cell& cell) {
      const double rows = density.expected_rows(cell);
      if (rows >= covered_rows) scanned.push_back({cell_number(histogram, cell), rows});
    });
    EXPECT_GT(scanned.size(), 200);
    EXPECT_EQ(covered_cells(histogram, model), scanned);
  }
}

}  // namespace
}  // namespace eaglemine::testing
