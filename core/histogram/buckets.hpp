#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/histogram/distribution.hpp"

namespace eaglemine {

/// Gathers values into runs by their sign, exponent and leading bits. A run that holds too much can
/// be split into even parts, and its values added again.
class Buckets {
 public:
  /// Where `value` belongs in `runs()`.
  [[nodiscard]] std::size_t slot(double value) {
    std::uint32_t& page = pages_[exponent_of(value)];
    if (page == 0) page = add_page();
    std::size_t slot = page + place_of(value);
    while (slot < splits_.size() && splits_[slot].page != 0) {
      const Split& split = splits_[slot];
      const auto part = static_cast<std::size_t>((value - split.low) / split.length * page_size);
      slot = split.page + std::min(part, page_size - 1);
    }
    return slot;
  }

  void add(std::size_t slot, double value, double rows) {
    Run& run = runs_[slot];
    run.low = std::min(run.low, value);
    run.high = std::max(run.high, value);
    run.rows += rows;
  }

  /// A quick `add` for the usual value, which lies within an unsplit run. Says whether it does.
  [[nodiscard]] bool add_within(double value, double rows) {
    Run& run = runs_[pages_[exponent_of(value)] + place_of(value)];
    if (!(value >= run.low && value <= run.high)) return false;
    run.rows += rows;
    return true;
  }

  /// Empties the run at `slot`, which must hold more than one value.
  void split(std::size_t slot) {
    splits_.resize(runs_.size());
    const Run run = runs_[slot];
    runs_[slot] = empty;
    splits_[slot] = {add_page(), run.low, run.high - run.low};
  }

  /// In no order, with empty ones among them.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

 private:
  static constexpr int page_bits = 10;
  static constexpr std::size_t page_size = std::size_t{1} << page_bits;
  static constexpr Run empty{HUGE_VAL, -HUGE_VAL, 0};

  struct Split {
    std::uint32_t page = 0;
    double low = 0;
    double length = 0;
  };

  /// With the sign.
  static std::size_t exponent_of(double value) { return std::bit_cast<std::uint64_t>(value) >> 52; }

  static std::size_t place_of(double value) {
    return (std::bit_cast<std::uint64_t>(value) >> (52 - page_bits)) % page_size;
  }

  std::uint32_t add_page() {
    const auto page = static_cast<std::uint32_t>(runs_.size());
    runs_.resize(page + page_size, empty);
    return page;
  }

  /// The first page stays empty, so that 0 can mean "no page".
  std::vector<Run> runs_ = std::vector<Run>(page_size, empty);
  std::array<std::uint32_t, 4096> pages_{};
  std::vector<Split> splits_;
};

}  // namespace eaglemine
