#include "core/mine/outliers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/model/density.hpp"

namespace eaglemine {
namespace {

double enough_company(const Settings& settings) { return std::max(3.0, settings.min_island_rows); }

}  // namespace

std::vector<double> company_of(const Grid& grid, const Settings& settings) {
  std::vector<double> company = grid.histogram().counts;
  for (BinIndex bin = 0; bin < std::ssize(company); ++bin) {
    if (company[bin] >= enough_company(settings)) continue;
    const Cell cell = grid.histogram().cell(bin);
    company[bin] = grid.rows(
        overlap(grid.around({cell, cell}, grid.features() <= 2 ? 2 : 1), grid.land(cell)));
  }
  return company;
}

void drop_outliers(Cluster& cluster, const Histogram& histogram, const std::vector<double>& company,
                   const Settings& settings) {
  // With many features nearly every bin is lonely, so an outlier must also lie in the model's outer
  // 0.3%. There a Gaussian has fallen from its peak by half this quantile of chi-squared.
  constexpr std::array<double, max_features> outer_fall{4.4, 5.8, 7.0, 8.0, 9.0};
  const Density density(histogram, cluster.model);
  const auto expected = [&](BinIndex bin) { return density.expected_rows(histogram.cell(bin)); };
  double peak = 0;
  for (const BinIndex bin : cluster.bins) peak = std::max(peak, expected(bin));
  const double least =
      std::min(settings.outlier_rows, peak * std::exp(-outer_fall.at(histogram.features() - 1)));
  std::erase_if(cluster.bins, [&](BinIndex bin) {
    return company[bin] < enough_company(settings) && expected(bin) < least;
  });
}

}  // namespace eaglemine
