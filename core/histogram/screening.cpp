#include "core/histogram/screening.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "core/error.hpp"
#include "core/histogram/blocks.hpp"
#include "core/number_text.hpp"

namespace eaglemine {
namespace {

void require_usable_row(const View& view, const Skips& skips) {
  const auto has = [&](BinIndex reason) { return std::ranges::find(skips, reason) != skips.end(); };
  if (view.features.front().values.empty()) throw InputError("There are no rows to analyse.");
  if (skips.empty() || has(0)) return;
  if (has(skipped_out_of_range)) throw InputError("No row lies in the chosen range. Widen it.");
  std::string names;
  for (const Feature& feature : view.features) names += (names.empty() ? "" : ", ") + feature.name;
  if (has(skipped_not_positive)) {
    throw InputError("No row has values above 0 in " + names +
                     ", which the original binning and a count column need.");
  }
  throw InputError("No row has a number in each of " + names + ". Choose other columns.");
}

}  // namespace

Skips screen_rows(const View& view, const Settings& settings) {
  if (view.features.empty() || view.features.size() > max_features) {
    throw InputError("Choose one to five features, not " + std::to_string(view.features.size()) +
                     ".");
  }
  Skips skips;
  const auto skip_unless = [&](std::span<const double> values, BinIndex reason, auto is_usable) {
    for_each_block(values.size(), [&](std::size_t first, std::size_t size) {
      // Nearly every block passes, and this loop vectorises.
      std::int64_t unusable = 0;
#pragma clang loop vectorize_width(2) interleave_count(4)
      for (const double value : values.subspan(first, size)) unusable += is_usable(value) ? 0 : 1;
      if (unusable == 0) return;
      skips.resize(values.size());
      for (std::size_t row = first; row < first + size; ++row) {
        if (skips[row] == 0 && !is_usable(values[row]))
          skips[row] = static_cast<std::int8_t>(reason);
      }
    });
  };
  const auto is_finite = [](double value) {
    return std::abs(value) <= std::numeric_limits<double>::max();
  };
  const auto is_positive = [](double value) { return value > 0; };
  for (const Feature& feature : view.features) {
    skip_unless(feature.values, skipped_missing, is_finite);
  }
  skip_unless(view.counts, skipped_missing, is_finite);
  skip_unless(view.weights, skipped_missing, is_finite);
  for (const double count : view.counts) {
    if (is_finite(count) && (count < 0 || count > max_bin_rows || count != std::floor(count))) {
      throw InputError("The count column must hold whole numbers from 0 to 10^15, but it holds " +
                       exact_text(count) + ".");
    }
  }
  skip_unless(view.counts, skipped_not_positive, is_positive);
  for (const Feature& feature : view.features) {
    if (settings.binning == Binning::original) {
      skip_unless(feature.values, skipped_not_positive, is_positive);
    }
    if (!feature.range) continue;
    skip_unless(feature.values, skipped_out_of_range, [range = *feature.range](double value) {
      return value >= range.low && value <= range.high;
    });
  }
  require_usable_row(view, skips);
  return skips;
}

std::span<const std::int8_t> skips_in(std::span<const std::int8_t> skips, std::size_t first,
                                      std::size_t size) {
  if (skips.empty()) return {};
  std::int8_t any = 0;
  for (const std::int8_t reason : skips.subspan(first, size)) {
    any = static_cast<std::int8_t>(any | reason);
  }
  return skips.subspan(first, any == 0 ? 0 : size);
}

}  // namespace eaglemine
