#include "core/histogram/distribution.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <iterator>
#include <ranges>

#include "core/histogram/buckets.hpp"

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

  /// Calls `visit(value, rows)` for the usable rows, but for those with a value in `pass_over`.
  template <class Visit>
  void for_each_row(Visit visit, Range pass_over = {1, 0}) const {
    for (std::size_t row = 0; row < values.size(); ++row) {
      double value = values[row];
      if (skips[row] != 0 || (value >= pass_over.low && value <= pass_over.high)) continue;
      // This keeps differences finite; the outer bins are open-ended anyway.
      if (std::abs(value) > 1e300) [[unlikely]]
        value = std::copysign(1e300, value);
      visit(value + 0.0, counts.empty() ? 1.0 : counts[row]);  // Adding 0 turns -0 into 0.
    }
  }
};

void sort_runs(Distribution& runs) {
  boost::sort::pdqsort_branchless(runs.begin(), runs.end(),
                                  [](const Run& a, const Run& b) { return a.low < b.low; });
}

/// Sorts `runs`, and joins those of the same value.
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
      [&](double value, double rows) { buckets.add(buckets.slot(value), value, rows); });
  Verdicts verdicts = judge(buckets);
  // A column with a narrow range, such as a day's timestamps, falls into a few buckets.
  while (rows_of(verdicts.too_coarse) > verdicts.rows / 16) {
    const std::size_t first_new = buckets.runs().size();
    for (const Run& run : verdicts.too_coarse) {
      if (run.rows > verdicts.rows * most_joined_share) buckets.split(buckets.slot(run.low));
    }
    if (buckets.runs().size() == first_new) break;
    column.for_each_row(
        [&](double value, double rows) {
          if (const std::size_t slot = buckets.slot(value); slot >= first_new)
            buckets.add(slot, value, rows);
        },
        verdicts.settled);
    verdicts = judge(buckets);
  }
  if (verdicts.too_coarse.empty()) return verdicts.kept;

  std::vector<std::uint8_t> is_coarse(buckets.runs().size());
  for (const Run& run : verdicts.too_coarse) is_coarse[buckets.slot(run.low)] = 1;
  column.for_each_row(
      [&](double value, double rows) {
        if (is_coarse[buckets.slot(value)] != 0) verdicts.kept.push_back({value, value, rows});
      },
      verdicts.settled);
  return merged(std::move(verdicts.kept));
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
  Distribution runs;
  runs.reserve(values.size());
  column.for_each_row([&](double value, double rows) { runs.push_back({value, value, rows}); });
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
