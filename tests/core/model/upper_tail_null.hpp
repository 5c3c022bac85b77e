#pragma once

#include <cmath>
#include <limits>
#include <random>
#include <vector>

#include "core/model/normal.hpp"
#include "core/model/tail_statistics.hpp"

namespace eaglemine::testing {

struct NullDraw {
  double statistic = 0;
  /// Where the refitted normal is cut, in its own standard deviations.
  double cut = 0;
};

/// `size` rising values of a standard normal above `cut`, as distances from the cut.
inline std::vector<Observation> draw_above(int size, double cut, std::mt19937_64& random) {
  std::vector<Observation> sample(size);
  double above = fitting::normal_cdf(-cut);
  for (int left = size; left > 0; --left) {
    const double uniform = (static_cast<double>(random() >> 12) + 0.5) * 0x1p-52;
    above *= std::pow(uniform, 1.0 / left);
    sample[size - left].z = -fitting::normal_quantile(above) - cut;
  }
  return sample;
}

/// Draws a continuous sample, refits a truncated normal by maximum likelihood, and tests it.
inline NullDraw draw_upper_tail_statistic(int size, double cut, std::mt19937_64& random) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  std::vector<Observation> sample = draw_above(size, cut, random);
  double mean = 0;
  double square = 0;
  for (const Observation& value : sample) {
    mean += value.z / size;
    square += value.z * value.z / size;
  }
  const auto sigma_at = [&](double t) {
    return ((t * mean) + std::sqrt((t * t * mean * mean) + (4 * square))) / 2;
  };
  // Bisects the profile likelihood's slope. At 2.409 the mass inside is 0.008.
  double low = -100;
  double high = 2.409;
  while (high - low > 1e-9) {
    const double t = (low + high) / 2;
    (fitting::normal_interval(t, infinity).mean > t + (mean / sigma_at(t)) ? low : high) = t;
  }
  const double sigma = sigma_at(low);
  for (Observation& value : sample) value.z = low + (value.z / sigma);
  return {.statistic = upper_tail_statistic(sample, low, infinity), .cut = low};
}

}  // namespace eaglemine::testing
