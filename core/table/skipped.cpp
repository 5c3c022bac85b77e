#include "core/table/skipped.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "core/histogram/binning.hpp"
#include "core/histogram/blocks.hpp"
#include "core/table/gap.hpp"

namespace eaglemine {
namespace {

constexpr std::size_t listed_lines = 10;

/// The reason, and the column at fault or -1.
using Cause = std::pair<SkipReason, int>;

Cause cause_of(const Table& table, std::span<const int> columns, std::size_t row, BinIndex bin) {
  for (const int column : columns) {
    const double value = table.numbers(column)[row];
    if (!std::isfinite(value)) {
      const Gap gap = gap_of(value);
      const bool whole_line = gap == Gap::too_few_fields || gap == Gap::too_many_fields;
      return {static_cast<SkipReason>(gap), whole_line ? -1 : column};
    }
  }
  return {bin == skipped_not_positive ? SkipReason::not_positive : SkipReason::out_of_range, -1};
}

}  // namespace

std::vector<SkippedRows> list_skipped(const Table& table, std::span<const int> columns,
                                      std::span<const BinIndex> row_bins) {
  std::vector<Cause> causes;
  std::vector<SkippedRows> groups;
  const auto add = [&](std::size_t row) {
    const Cause cause = cause_of(table, columns, row, row_bins[row]);
    const auto index = static_cast<std::size_t>(std::ranges::find(causes, cause) - causes.begin());
    if (index == causes.size()) {
      causes.push_back(cause);
      groups.emplace_back().reason = cause.first;
      if (cause.second >= 0) {
        groups.back().column = table.column(cause.second).name;
      }
    }
    SkippedRows& group = groups[index];
    ++group.rows;
    if (group.lines.size() < listed_lines) {
      group.lines.push_back(table.line(row));
    }
  };
  for_each_block(row_bins.size(), [&](std::size_t first, std::size_t size) {
    // The sign survives an OR, and this loop vectorises.
    const auto bins = row_bins.subspan(first, size);
    if (std::reduce(bins.begin(), bins.end(), 0, std::bit_or{}) >= 0) {
      return;
    }
    for (std::size_t row = first; row < first + size; ++row) {
      if (row_bins[row] < 0) {
        add(row);
      }
    }
  });
  return groups;
}

}  // namespace eaglemine
