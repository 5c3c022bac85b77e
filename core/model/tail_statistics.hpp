#pragma once

#include <span>

namespace eaglemine {

/// A standardised value that was seen `count` times. Lists of them rise by `z`.
struct Observation {
  double z = 0;
  double count = 1;
};

/// The quadratic upper-tail Anderson-Darling statistic (Chernobai, Rachev and Fabozzi 2005) for a
/// standard normal cut to [low, high]. With u the share of its mass above the j-th of n values,
/// A = 2 sum ln u + sum (1 + 2(n - j)) / (n u).
[[nodiscard]] double upper_tail_statistic(std::span<const Observation> sample, double low,
                                          double high);

/// Its p-value if the normal was fitted to those `size` values, from a simulated table.
[[nodiscard]] double upper_tail_p_value(double statistic, double size, double low);

/// The ordinary Anderson-Darling statistic for a standard normal.
[[nodiscard]] double normality_statistic(std::span<const Observation> sample);

/// Its p-value if mean and variance were estimated (D'Agostino and Stephens's formulas).
[[nodiscard]] double normality_p_value(double statistic, double size);

}  // namespace eaglemine
