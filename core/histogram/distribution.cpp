#include "core/histogram/distribution.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <iterator>
#include <ranges>

#include "core/histogram/blocks.hpp"
#include "core/histogram/buckets.hpp"
#include "core/histogram/screening.hpp"

namespace eaglemine {
namespace {

/// A shorter column is simply sorted.
constexpr std::size_t least_rows_for_buckets = 100'000;
constexpr double exact_tail_share = 0.003;
constexpr double most_joined_share = 1.0 / 256;

struct Column {
  std::span<const double> values;
  std::span<const double> counts;
  std::span<const std::int8_t> skips;

  /// Calls `visit(value, rows)` for the usable rows, but for those that `settle(value, rows)`
  /// takes.
  template <class Settle, class Visit>
  void for_each_row(Settle settle, Visit visit) const {
    for_each_block(values.size(), [&](std::size_t first, std::size_t size) {
      // A loop that calls nothing keeps its state in registers, so the rare rows wait for another.
      std::array<std::uint16_t, block_rows> unsettled;  // NOLINT(*-member-init): filled before use
      std::size_t waiting = 0;
      const auto own = values.subspan(first, size);
      const auto sift = [&, settle, own](auto is_used, auto rows_at) {
#pragma clang loop unroll_count(4)
        for (std::size_t row = 0; row < own.size(); ++row) {
          if (is_used(row) && !settle(own[row], rows_at(row))) {
            unsettled[waiting++] = static_cast<std::uint16_t>(row);
          }
        }
      };
      const auto skipped = skips_in(skips, first, size);
      const auto rows_at = [&](std::size_t row) {
        return counts.empty() ? 1 : counts[first + row];
      };
      if (counts.empty() && skipped.empty()) {
        sift([](std::size_t) { return true; }, [](std::size_t) { return 1.0; });
      } else {
        sift([&](std::size_t row) { return skipped.empty() || skipped[row] == 0; }, rows_at);
      }
      for (const std::size_t row : std::span(unsettled).first(waiting)) {
        // The limit keeps differences finite; the outer bins are open-ended anyway. Adding 0 turns
        // -0 into 0.
        visit(std::clamp(own[row], -1e300, 1e300) + 0.0, rows_at(row));
      }
    });
  }
};

auto lies_in(Range range) {
  return
      [range](double value, double /*rows*/) { return value >= range.low && value <= range.high; };
}

void sort_runs(Distribution& runs) {
  boost::sort::pdqsort_branchless(runs.begin(), runs.end(),
                                  [](const Run& a, const Run& b) { return a.low < b.low; });
}

/// The buckets' runs, parted into those that will do and those whose values must be told apart.
struct Verdicts {
  Distribution kept;
  Distribution too_coarse;
  /// The stretch of kept runs with the most rows.
  Range settled{1, 0};
  double rows = 0;
};

Verdicts judge(const Buckets& buckets) {
  Distribution runs;
  std::ranges::copy_if(buckets.runs(), std::back_inserter(runs),
                       [](const Run& run) { return run.rows > 0; });
  sort_runs(runs);
  Verdicts verdicts;
  verdicts.rows = rows_of(runs);
  const double tail = (verdicts.rows * exact_tail_share) + 16;
  double below = 0;
  double not_positive = 0;
  double negative = 0;
  Run stretch;
  double most_settled = 0;
  for (const Run& run : runs) {
    const bool starts_positives = run.low > 0 && negative < tail && below - not_positive < tail;
    const bool in_tail =
        below < tail || verdicts.rows - below - run.rows < tail || starts_positives;
    if (!run.is_one_value() && (in_tail || run.rows > verdicts.rows * most_joined_share)) {
      verdicts.too_coarse.push_back(run);
      stretch.rows = 0;
    } else {
      verdicts.kept.push_back(run);
      stretch = {stretch.rows > 0 ? stretch.low : run.low, run.high, stretch.rows + run.rows};
      if (stretch.rows > most_settled) verdicts.settled = {stretch.low, stretch.high};
      most_settled = std::max(most_settled, stretch.rows);
    }
    below += run.rows;
    if (run.low <= 0) not_positive = below;
    if (run.low < 0) negative = below;
  }
  return verdicts;
}

Distribution summarised(const Column& column) {
  Buckets buckets;
  column.for_each_row(
      [&](double value, double rows) { return buckets.add_within(value, rows); },
      [&](double value, double rows) { buckets.add(buckets.slot(value), value, rows); });
  Verdicts verdicts = judge(buckets);
  // A column with a narrow range, such as a day's timestamps, falls into a few buckets.
  while (rows_of(verdicts.too_coarse) > verdicts.rows / 16) {
    const std::size_t first_new = buckets.runs().size();
    for (const Run& run : verdicts.too_coarse) {
      if (run.rows > verdicts.rows * most_joined_share) buckets.split(buckets.slot(run.low));
    }
    if (buckets.runs().size() == first_new) break;
    column.for_each_row(lies_in(verdicts.settled), [&](double value, double rows) {
      if (const std::size_t slot = buckets.slot(value); slot >= first_new)
        buckets.add(slot, value, rows);
    });
    verdicts = judge(buckets);
  }
  if (verdicts.too_coarse.empty()) return verdicts.kept;

  std::vector<std::uint8_t> is_coarse(buckets.runs().size());
  for (const Run& run : verdicts.too_coarse) is_coarse[buckets.slot(run.low)] = 1;
  column.for_each_row(lies_in(verdicts.settled), [&](double value, double rows) {
    if (is_coarse[buckets.slot(value)] != 0) verdicts.kept.push_back({value, value, rows});
  });
  return merged(std::move(verdicts.kept));
}

/// Each distinct value as a run. Repeats are mostly joined before the sort, through a small table
/// of where each hash was last seen.
Distribution exact(const Column& column) {
  constexpr int hash_bits = 12;
  std::vector<std::uint32_t> last_seen(std::size_t{1} << hash_bits);
  Distribution runs;
  runs.reserve(column.values.size());
  column.for_each_row(lies_in({1, 0}), [&](double value, double rows) {
    constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    std::uint32_t& at = last_seen[((bits ^ (bits >> 32)) * golden_ratio) >> (64 - hash_bits)];
    if (at < runs.size() && runs[at].low == value) {
      runs[at].rows += rows;
    } else {
      at = static_cast<std::uint32_t>(runs.size());
      runs.push_back({value, value, rows});
    }
  });
  return merged(std::move(runs));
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
  const Column column{values, counts, skips};
  if (values.size() >= least_rows_for_buckets) return summarised(column);
  return exact(column);
}

Distribution merged(Distribution runs) {
  sort_runs(runs);
  std::size_t distinct = 0;
  for (const Run& run : runs) {
    if (distinct > 0 && runs[distinct - 1].low == run.low) {
      runs[distinct - 1].rows += run.rows;
    } else {
      runs[distinct++] = run;
    }
  }
  runs.resize(distinct);
  return runs;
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
