#include "core/histogram/distribution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <ranges>

namespace eaglemine {
namespace {

constexpr double exact_tail_share = 0.003;
constexpr double most_joined_share = 1.0 / 256;

/// Keeps differences finite; the outer bins are open-ended anyway. Adding 0 turns -0 into 0.
double tamed(double value) { return std::clamp(value, -1e300, 1e300) + 0.0; }

/// Gathers values into runs by their sign, exponent and leading bits.
class Buckets {
 public:
  /// More bits pay only where there are rows to fill the buckets.
  explicit Buckets(std::size_t rows) : bits_(rows < 100'000 ? 0 : 11) {}

  /// The place of `value`'s bucket in `runs`.
  [[nodiscard]] std::size_t slot(double value) {
    const auto pattern = std::bit_cast<std::uint64_t>(value);
    std::int32_t& page = pages_[pattern >> 52];
    if (page == 0) [[unlikely]] {
      page = static_cast<std::int32_t>(runs.size());
      runs.resize(runs.size() + (std::size_t{1} << bits_));
    }
    return page + static_cast<std::size_t>((pattern >> (52 - bits_)) & ((1U << bits_) - 1));
  }

  void add(double value, double rows) {
    Run& run = runs[slot(value)];
    if (run.rows == 0) run.low = run.high = value;
    run.low = std::min(run.low, value);
    run.high = std::max(run.high, value);
    run.rows += rows;
  }

  [[nodiscard]] bool is_coarse() const { return bits_ == 0; }

  /// Slot 0 stays empty, so that 0 can mean "no page yet".
  std::vector<Run> runs{1};

 private:
  int bits_;
  std::array<std::int32_t, 4096> pages_{};
};

void sort_runs(Distribution& runs) {
  boost::sort::pdqsort_branchless(runs.begin(), runs.end(),
                                  [](const Run& a, const Run& b) { return a.low < b.low; });
}

/// Sorts `runs`, and joins those of the same value.
Distribution merged(Distribution runs) {
  sort_runs(runs);
  Distribution distinct;
  for (const Run& run : runs) {
    if (!distinct.empty() && distinct.back().low == run.low) {
      distinct.back().rows += run.rows;
    } else {
      distinct.push_back(run);
    }
  }
  return distinct;
}

template <class Runs>
const Run& run_after(const Runs& runs, double rows) {
  for (const Run& run : runs) {
    rows -= run.rows;
    if (rows < 0) return run;
  }
  return runs.back();
}

}  // namespace

Distribution distribution_of(std::span<const double> values, std::span<const double> counts,
                             std::span<const std::int8_t> skips) {
  const auto for_each_row = [&](auto visit) {
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (skips[row] == 0) visit(tamed(values[row]), counts.empty() ? 1.0 : counts[row]);
    }
  };
  Buckets buckets(values.size());
  for_each_row([&](double value, double rows) { buckets.add(value, rows); });

  Distribution coarse;
  std::ranges::copy_if(buckets.runs, std::back_inserter(coarse),
                       [](const Run& run) { return run.rows > 0; });
  sort_runs(coarse);
  const double total = rows_of(coarse);
  const double tail = (total * exact_tail_share) + 16;

  Distribution runs;
  std::vector<std::uint8_t> is_opened(buckets.runs.size());
  double below = 0;
  double positive_below = 0;
  for (const Run& run : coarse) {
    const bool in_tail =
        below < tail || total - below - run.rows < tail || (run.low > 0 && positive_below < tail);
    if (!run.is_one_value() &&
        (buckets.is_coarse() || in_tail || run.rows > total * most_joined_share)) {
      is_opened[buckets.slot(run.low)] = 1;
    } else {
      runs.push_back(run);
    }
    below += run.rows;
    if (run.low > 0) positive_below += run.rows;
  }
  if (runs.size() == coarse.size()) return runs;
  for_each_row([&](double value, double rows) {
    if (is_opened[buckets.slot(value)] != 0) runs.push_back({value, value, rows});
  });
  return merged(std::move(runs));
}

double rows_of(std::span<const Run> runs) {
  double rows = 0;
  for (const Run& run : runs) rows += run.rows;
  return rows;
}

double value_from_below(std::span<const Run> runs, double rows) {
  return run_after(runs, rows).low;
}

double value_from_above(std::span<const Run> runs, double rows) {
  return run_after(runs | std::views::reverse, rows).high;
}

}  // namespace eaglemine
