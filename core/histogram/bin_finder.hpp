#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"

namespace eaglemine {

/// `bin_of` for many values. A table on a value's leading bits gives a bin at or just below its
/// own, and a short search without branches does the rest.
class BinFinder {
 public:
  explicit BinFinder(const Axis& axis);

  /// Appends this axis's coordinate to each row's cell number. NaN gets any bin. Takes
  /// `block_rows` at most.
  void append(std::span<const double> values, std::span<BinIndex> cells) const;

 private:
  int bins_;
  /// Each bin's lower edge, then NaN as far as a search can reach.
  std::vector<double> starts_;
  std::int32_t first_key_ = 0;
  std::vector<std::uint16_t> guesses_;
  /// The first step of the search: a power of two.
  int first_step_ = 1;
};

}  // namespace eaglemine
