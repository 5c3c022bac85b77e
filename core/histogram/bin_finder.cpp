#include "core/histogram/bin_finder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "core/histogram/blocks.hpp"

namespace eaglemine {
namespace {

/// A key holds a value's sign, its exponent and five more bits, and rises with the value.
constexpr int dropped_bits = 47;

std::int32_t key_of(double value) {
  // Adding 0 turns -0 into 0.
  const auto high = static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(value + 0.0) >> 32);
  const std::int32_t top = high >> (dropped_bits - 32);
  return top ^ ((top >> 31) & 0xFFFF);
}

}  // namespace

BinFinder::BinFinder(const Axis& axis)
    : bins_(axis.size()),
      starts_(axis.edges.begin(), axis.edges.end() - 1),
      first_key_(key_of(starts_.front())) {
  // A key's guess is the last bin that starts under a lower key.
  guesses_.assign(key_of(starts_.back()) - first_key_ + 1, 0);
  int bin = 0;
  unsigned furthest = 1;
  for (int key = 0; key < std::ssize(guesses_); ++key) {
    guesses_[key] = static_cast<std::uint16_t>(bin);
    while (bin + 1 < bins_ && key_of(starts_[bin + 1]) - first_key_ <= key) ++bin;
    furthest = std::max<unsigned>(furthest, bin - guesses_[key]);
  }
  first_step_ = static_cast<int>(std::bit_floor(furthest));
  starts_.resize(starts_.size() + (2 * static_cast<std::size_t>(first_step_)),
                 std::numeric_limits<double>::quiet_NaN());
}

void BinFinder::append(std::span<const double> values, std::span<BinIndex> cells) const {
  // Copies, since a store to `cells` might change any member as far as the compiler knows.
  const std::span guesses(guesses_);
  const std::span starts(starts_);
  const int bins = bins_;
  const int first_step = first_step_;
  // The keys come first, in a loop that vectorises.
  const int first_key = first_key_;
  const int last_key = static_cast<int>(guesses.size()) - 1;
  std::array<std::int32_t, block_rows> keys;  // NOLINT(*-member-init): filled before use
#pragma clang loop vectorize_width(4)
  for (std::size_t row = 0; row < values.size(); ++row) {
    keys[row] = std::min(std::max(key_of(values[row]) - first_key, 0), last_key);
  }
  const auto append_with = [&](auto search) {
#pragma clang loop unroll_count(4)
    for (std::size_t row = 0; row < values.size(); ++row) {
      cells[row] = (cells[row] * bins) + search(values[row], guesses[keys[row]]);
    }
  };
  const auto last_step = [&](double value, int bin) {
    return bin + static_cast<int>(value >= starts[bin + 1]);
  };
  if (first_step == 1) return append_with(last_step);
  append_with([&](double value, int bin) {
    for (int step = first_step; step > 1; step /= 2) {
      bin += step & -static_cast<int>(value >= starts[bin + step]);
    }
    return last_step(value, bin);
  });
}

}  // namespace eaglemine
