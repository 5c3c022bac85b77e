// Expected values come from mpmath 1.4 (erfc and quadrature at 30 digits) and SciPy 1.18
// (multivariate_normal.cdf).

#include <gtest/gtest.h>

#include <cmath>
#include <tuple>

#include "core/histogram/grid.hpp"
#include "core/model/box_mass.hpp"
#include "core/model/likelihood.hpp"
#include "core/model/mixture_mass.hpp"
#include "core/model/normal.hpp"
#include "tests/core/model/samples.hpp"

namespace eaglemine::fitting {
namespace {

constexpr double inf = HUGE_VAL;

Gaussian gaussian(std::vector<double> mean, std::vector<double> covariance, double share = 1) {
  return to_gaussian({share, std::move(mean), std::move(covariance)});
}

Bounds box(const std::vector<double>& lower, const std::vector<double>& upper) {
  return to_bounds(lower, upper);
}

double cell_mass(const Gaussian& of, const Cell& cell, Weighting weighting) {
  return std::exp(MixtureMass({of}, box({}, {}), weighting).visit(centre_of(cell, of.features)));
}

TEST(NormalInterval, MatchesHighPrecisionValuesFarIntoTheTails) {
  for (const auto [low, high, log_mass] :
       std::vector<std::array<double, 3>>{{-1, 1, -0.381715146302},
                                          {0.25, 0.75, -1.74487785696},
                                          {-3.5, -2, -3.79346236689},
                                          {7, 7.5, -27.4095560708},
                                          {15.9, 17, -130.094174822},
                                          {-41, -40, -804.608442014},
                                          {2, inf, -3.78318433368},
                                          {-inf, 0.3, -0.481410161588},
                                          {-inf, inf, 0}}) {
    EXPECT_NEAR(normal_interval(low, high).log_mass(), log_mass, 5e-8) << low << " to " << high;
  }
}

TEST(RectangleMass, MatchesQuadrature) {
  const std::vector<std::tuple<Gaussian, Bounds, double>> cases{
      {gaussian({0, 0}, {1, 0, 0, 1}), box({0, 0}, {1, 1}), 0.1165162356686},
      {gaussian({0, 0}, {1, 0.5, 0.5, 1}), box({0, 0}, {}), 1.0 / 3},
      {gaussian({25.1, 60.3}, {1.66, 0.76, 0.76, 1.85}), box({23, 57}, {24, 58}),
       0.011506911759316},
      {gaussian({43.2, 68}, {3.28, 0.2335, 0.2335, 0.0318}), box({41, 67}, {42, 68}),
       0.11716631530357},
      {gaussian({3, 4}, {4, -5.9, -5.9, 9}), box({4, 1}, {5, 2}), 0.070916974927116},
      {gaussian({-45, 49}, {1018, 206, 206, 42.4}), box({0, 0}, {}), 0.079212563522535},
      {gaussian({0, 0}, {1, 0.3, 0.3, 1}), box({4, -2}, {5, -1}), 2.6906681877887e-7}};
  for (const auto& [of, region, mass] : cases)
    EXPECT_NEAR(rectangle_mass(of, region).mass, mass, 1e-13);
}

TEST(BoxMass, IsWithinFivePercentForMoreFeatures) {
  for (const auto& [features, rho, low, mass] :
       std::vector<std::tuple<int, double, double, double>>{{3, 0.5, 0, 0.25},
                                                            {3, 0.9, 1.5, 0.0352237},
                                                            {4, -0.2, -0.5, 0.1520899},
                                                            {5, 0.7, 1, 0.0359777},
                                                            {5, 0.3, -1, 0.5211074}}) {
    Gaussian of{.features = features, .covariance = (1 - rho) * identity(features)};
    of.covariance.topLeftCorner(features, features).array() += rho;
    EXPECT_NEAR(box_mass(of, box(std::vector(features, low), {})).mass / mass, 1, 0.05);
  }
}

TEST(CellMass, IsWithinOnePercentForThreeFeatures) {
  const Gaussian of = gaussian({10.2, 9.7, 10.4}, {9, 4, 1.5, 4, 4, 1, 1.5, 1, 0.6});
  for (const auto& [cell, mass] : std::vector<std::pair<Cell, double>>{{{10, 9, 10}, 0.02117074},
                                                                       {{13, 11, 11}, 0.00858117},
                                                                       {{6, 8, 9}, 0.00854945},
                                                                       {{12, 8, 10}, 0.00573311}}) {
    EXPECT_NEAR(cell_mass(of, cell, Weighting::rows) / mass, 1, 0.01);
  }
}

// The table in docs/models.md.
TEST(CellMass, ChainMisplacesLittleMassAndSumsToOne) {
  for (const auto& [of, misplaced] :
       std::vector<std::pair<Gaussian, double>>{{gaussian({30.3, 30.6}, {9, 3, 3, 4}), 1e-4},
                                                {gaussian({30.3, 30.6}, {1, 0.3, 0.3, 1}), 1e-3},
                                                {gaussian({30.3, 30.6}, {9, 0.9, 0.9, 0.12}), 5e-3},
                                                {gaussian({30.3, 30.6}, {9, 9, 9, 9.01}), 0.05}}) {
    double sum = 0;
    double distance = 0;
    for_each_cell({{10, 10}, {50, 50}}, 2, [&](const Cell& cell) {
      const double chain = cell_mass(of, cell, Weighting::rows);
      sum += chain;
      distance += std::abs(chain - cell_mass(of, cell, Weighting::log_height)) / 2;
    });
    EXPECT_NEAR(sum, 1, 1e-5);
    EXPECT_LT(distance, misplaced);
  }
}

void expect_gradient_matches_differences(const Mixture& mixture, const Bounds& bounds,
                                         Weighting weighting) {
  const int features = mixture.front().features;
  const Histogram histogram =
      testing::draw({{300, std::vector(features, 2.0), std::vector(features, 1.0), 0.4}}, 6);
  Sample sample{.features = features,
                .weighting = weighting,
                .bounds = bounds,
                .weights = histogram.counts,
                .total = 300};
  for (const BinIndex bin : testing::all_bins(histogram)) {
    sample.centres.push_back(centre_of(histogram.cell(bin), features));
  }
  const Likelihood likelihood(sample, mixture);
  const Eigen::VectorXd step = Eigen::VectorXd::LinSpaced(likelihood.size(), 0.01, -0.01);
  Eigen::VectorXd gradient(step.size());
  Eigen::VectorXd unused(step.size());
  ASSERT_TRUE(std::isfinite(likelihood(step, gradient)));
  for (Eigen::Index index = 0; index < step.size(); ++index) {
    const Eigen::VectorXd nudge = 1e-5 * Eigen::VectorXd::Unit(step.size(), index);
    const double difference = likelihood(step + nudge, unused) - likelihood(step - nudge, unused);
    EXPECT_NEAR(gradient[index], difference / 2e-5, 1e-4) << "parameter " << index;
  }
}

TEST(Likelihood, GradientMatchesFiniteDifferences) {
  const Mixture two{gaussian({1, 2.5}, {4, 1, 1, 2}, 0.6),
                    gaussian({2.2, 1.4}, {2, 0.7, 0.7, 0.5}, 0.3),
                    gaussian({0.7, 0.9}, {0.3, 0.1, 0.1, 0.2}, 0.1)};
  for (const Weighting weighting : {Weighting::rows, Weighting::log_height}) {
    expect_gradient_matches_differences(two, box({}, {}), weighting);
    expect_gradient_matches_differences(two, box({0, 0}, {6, inf}), weighting);
  }
  expect_gradient_matches_differences({gaussian({1}, {0.4})}, box({0}, {}), Weighting::rows);
  expect_gradient_matches_differences(
      {gaussian({1, 2, 2}, {2, 1, 0.5, 1, 4, 0.7, 0.5, 0.7, 0.5}, 0.7),
       gaussian({3, 2, 1}, {3, -1, 0, -1, 2, 0.2, 0, 0.2, 1.5}, 0.3)},
      box({0, 0, 0}, {}), Weighting::rows);
}

TEST(Likelihood, GradientIncludesThePenaltyOnLowMassInside) {
  expect_gradient_matches_differences({gaussian({-11.6}, {25})}, box({0}, {}), Weighting::rows);
}

}  // namespace
}  // namespace eaglemine::fitting
