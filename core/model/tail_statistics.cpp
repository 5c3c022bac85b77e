#include "core/model/tail_statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

#include "core/model/normal.hpp"
#include "core/model/upper_tail_table.hpp"

namespace eaglemine {
namespace {

using fitting::normal_interval;

constexpr double infinity = std::numeric_limits<double>::infinity();

double size_of(std::span<const Observation> sample) {
  double size = 0;
  for (const Observation& observation : sample) size += observation.count;
  return size;
}

/// The pair of rising `knots` that is nearest to `value`, and how far along it `value` lies.
struct Between {
  std::size_t first = 0;
  double fraction = 0;
};

Between locate(std::span<const double> knots, double value) {
  const auto next = std::upper_bound(knots.begin() + 1, knots.end() - 1, value);
  return {.first = static_cast<std::size_t>(next - knots.begin()) - 1,
          .fraction = (value - *(next - 1)) / (*next - *(next - 1))};
}

template <std::size_t size>
std::array<double, size> logarithms(std::array<double, size> values) {
  for (double& value : values) value = std::log(value);
  return values;
}

}  // namespace

double upper_tail_statistic(std::span<const Observation> sample, double low, double high) {
  constexpr double least_log_share = -200;
  const double size = size_of(sample);
  const double log_inside = normal_interval(low, high).log_mass();
  double statistic = 0;
  double above = size;
  for (const auto [z, count] : sample) {
    const double log_share =
        std::max(least_log_share, normal_interval(z, high).log_mass() - log_inside);
    statistic += count * ((2 * log_share) + (((2 * above) - count) / size * std::exp(-log_share)));
    above -= count;
  }
  return statistic;
}

double upper_tail_p_value(double statistic, double size, double low) {
  namespace table = upper_tail_table;
  const Between by_size =
      locate(logarithms(table::sizes), std::log(std::max(size, table::sizes[0])));
  const Between by_cut = locate(table::cuts, std::clamp(low, table::cuts[0], table::cuts.back()));
  // Past the last size, the statistic grows as ln n.
  std::array<double, table::p_values.size()> quantiles{};
  for (std::size_t level = 0; level < quantiles.size(); ++level) {
    const auto at_size = [&](std::size_t index) {
      return std::lerp(table::quantiles[index][by_cut.first][level],
                       table::quantiles[index][by_cut.first + 1][level], by_cut.fraction);
    };
    const double inside = std::lerp(at_size(by_size.first), at_size(by_size.first + 1),
                                    std::min(by_size.fraction, 1.0));
    quantiles[level] = inside + std::max(0.0, std::log(size / table::sizes.back()));
  }
  // Past the table, the largest value alone decides: P(A > a) falls as 1 / a.
  if (statistic >= quantiles.back()) return table::p_values.back() * quantiles.back() / statistic;
  if (statistic <= quantiles[0]) return std::lerp(1, table::p_values[0], statistic / quantiles[0]);
  const Between by_level = locate(logarithms(quantiles), std::log(statistic));
  const auto log_p = logarithms(table::p_values);
  return std::exp(std::lerp(log_p[by_level.first], log_p[by_level.first + 1], by_level.fraction));
}

double normality_statistic(std::span<const Observation> sample) {
  const double size = size_of(sample);
  double sum = 0;
  double below = 0;
  for (const auto [z, count] : sample) {
    const double rank = (2 * below) + count;
    sum += count * ((rank * normal_interval(-infinity, z).log_mass()) +
                    (((2 * size) - rank) * normal_interval(z, infinity).log_mass()));
    below += count;
  }
  return -size - (sum / size);
}

double normality_p_value(double statistic, double size) {
  // The fitted parabola turns back up past this point, where the p-value is 1e-190.
  constexpr double highest = 150;
  const double a = std::min(highest, statistic * (1 + (0.75 / size) + (2.25 / (size * size))));
  if (a >= 0.6) return std::exp(1.2937 - (5.709 * a) + (0.0186 * a * a));
  if (a >= 0.34) return std::exp(0.9177 - (4.279 * a) - (1.38 * a * a));
  if (a >= 0.2) return 1 - std::exp(-8.318 + (42.796 * a) - (59.938 * a * a));
  return 1 - std::exp(-13.436 + (101.14 * a) - (223.73 * a * a));
}

}  // namespace eaglemine
