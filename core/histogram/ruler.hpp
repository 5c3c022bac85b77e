#pragma once

#include <optional>
#include <span>

#include "core/histogram/axis.hpp"
#include "core/histogram/distribution.hpp"
#include "core/histogram/lattice.hpp"

namespace eaglemine {

/// How a column is measured: bins are `width` long in `position`.
struct Ruler {
  Scale scale = Scale::linear;
  /// On a log scale position = asinh(value / knee): linear within the knee, logarithmic beyond.
  double knee = 1;
  double width = 1;
  /// The bulk: the 0.1% and 99.9% quantiles.
  double low = 0;
  double high = 0;
  /// An empty stretch longer than this many bins becomes a break.
  double break_bins = 8;
  std::optional<Lattice> lattice;

  [[nodiscard]] double position(double value) const;
  [[nodiscard]] double value(double position) const;
};

/// A ruler that lays about `bins` bins across the bulk of `runs`, less its long empty stretches.
/// A few rows far from the rest have no effect on it.
[[nodiscard]] Ruler choose_ruler(std::span<const Run> runs, int bins, std::optional<Scale> scale);

}  // namespace eaglemine
