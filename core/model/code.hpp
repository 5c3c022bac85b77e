#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "core/histogram/histogram.hpp"
#include "core/settings.hpp"

// The prices of the description length's code, in bits.

namespace eaglemine {

inline constexpr int parameter_bits = 32;

/// A model covers the cells where it expects this many rows. From about here on, an error for
/// every cell is cheaper than a position for each cell that is not empty.
inline constexpr double covered_rows = 0.25;

/// A weight, a mean and the triangle of a covariance.
[[nodiscard]] constexpr int gaussian_parameters(int features) {
  return 1 + features + (features * (features + 1) / 2);
}

/// The length of Elias's gamma code for a `number` of at least 1.
[[nodiscard]] inline int elias_bits(double number) { return (2 * std::ilogb(number)) + 1; }

/// The size of an error, and its sign.
[[nodiscard]] inline int error_bits(double error) { return elias_bits(std::abs(error) + 1) + 1; }

/// The bits that name one cell of the grid.
[[nodiscard]] inline int position_bits(const Histogram& histogram) {
  std::uint64_t cells = 1;
  for (const Axis& axis : histogram.axes) {
    cells *= axis.size();
  }
  return static_cast<int>(std::bit_width(cells - 1));
}

[[nodiscard]] inline double weight_of_rows(double rows, Weighting weighting) {
  return weighting == Weighting::rows ? rows : std::log2(1 + rows);
}

/// The rows that a weight stands for. Capped, since a log height may be far too large.
[[nodiscard]] inline double rows_of_weight(double weight, Weighting weighting) {
  constexpr double max_height = 52;
  return weighting == Weighting::rows ? weight : std::exp2(std::fmin(weight, max_height)) - 1;
}

}  // namespace eaglemine
