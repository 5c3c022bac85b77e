#include "core/histogram/binning.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <ranges>

#include "core/error.hpp"
#include "core/histogram/adaptive_axis.hpp"
#include "core/histogram/bin_finder.hpp"
#include "core/histogram/cell_set.hpp"
#include "core/histogram/original_axes.hpp"

namespace eaglemine {
namespace {

/// By number of features: the most bins across the bulk by default, and on a whole axis. The
/// latter keep the grid within `max_grid_cells`.
constexpr std::array<int, max_features> most_bulk_bins{100, 80, 40, 20, 12};
constexpr std::array<int, max_features> most_axis_bins{4096, 4096, 256, 64, 27};

/// Per row, 0 if it is usable, else the reason to skip it.
std::vector<std::int8_t> screen_rows(const View& view, const Settings& settings) {
  if (view.features.empty() || view.features.size() > max_features) {
    throw InputError("Choose one to five features, not " + std::to_string(view.features.size()) +
                     ".");
  }
  std::vector<std::int8_t> skips(view.features.front().values.size());
  const auto skip_unless = [&](std::span<const double> values, BinIndex reason, auto is_usable) {
    // Nearly every column passes, and this loop vectorises.
    if (std::ranges::count_if(values, is_usable) == std::ssize(values)) return;
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (skips[row] == 0 && !is_usable(values[row])) skips[row] = static_cast<std::int8_t>(reason);
    }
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
                       std::to_string(count) + ".");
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
  return skips;
}

void require_usable_row(const View& view, const std::vector<std::int8_t>& skips) {
  const auto has = [&](BinIndex reason) { return std::ranges::find(skips, reason) != skips.end(); };
  if (has(0)) return;
  if (skips.empty()) throw InputError("There are no rows to analyse.");
  if (has(skipped_out_of_range)) throw InputError("No row lies in the chosen range. Widen it.");
  std::string names;
  for (const Feature& feature : view.features) names += (names.empty() ? "" : ", ") + feature.name;
  if (has(skipped_not_positive)) {
    throw InputError("No row has values above 0 in " + names +
                     ", which the original binning and a count column need.");
  }
  throw InputError("No row has a number in each of " + names + ". Choose other columns.");
}

void set_cells(Histogram& histogram, std::span<const BinIndex> numbers) {
  histogram.cells.resize(numbers.size() * histogram.axes.size());
  auto coordinate = histogram.cells.rbegin();
  for (int rest : numbers | std::views::reverse) {
    for (const Axis& axis : histogram.axes | std::views::reverse) {
      *coordinate++ = static_cast<std::uint16_t>(rest % axis.size());
      rest /= axis.size();
    }
  }
}

}  // namespace

int automatic_bins(double rows, int features) {
  // Scott's rule, but finer for two features, where tight groups are what is looked for.
  const double bins = 3 * std::pow(rows, 1.0 / (features <= 2 ? 3 : features + 2));
  return static_cast<int>(std::clamp<double>(std::round(bins), 6, most_bulk_bins.at(features - 1)));
}

std::vector<Axis> choose_axes(const View& view, const Settings& settings) {
  check_settings(settings);
  const std::vector<std::int8_t> skips = screen_rows(view, settings);
  require_usable_row(view, skips);
  const int features = static_cast<int>(view.features.size());
  const int limit = most_axis_bins.at(features - 1);
  if (settings.bins > limit * 3 / 4) {
    throw InputError("With " + std::to_string(features) + " features an axis can have " +
                     std::to_string(limit * 3 / 4) + " bins at most. Use fewer bins or features.");
  }
  std::vector<Distribution> columns;
  columns.reserve(features);
  for (const Feature& feature : view.features) {
    columns.push_back(distribution_of(feature.values, view.counts, skips));
  }
  if (settings.binning == Binning::original) {
    return original_axes(columns, settings.bins, limit * 2 / 3);
  }

  const int bins =
      settings.bins > 0 ? settings.bins : automatic_bins(rows_of(columns.front()), features);
  std::vector<Axis> axes;
  for (int feature = 0; feature < features; ++feature) {
    const Ruler ruler = choose_ruler(columns[feature], bins, view.features[feature].scale);
    axes.push_back(adaptive_axis(columns[feature], ruler, std::min(limit, (2 * bins) + 20)));
  }
  return axes;
}

Binned count_rows(const View& view, std::vector<Axis> axes, const Settings& settings) {
  const std::vector<std::int8_t> skips = screen_rows(view, settings);
  require_usable_row(view, skips);
  check_axes(axes);
  if (axes.size() != view.features.size()) throw InputError("Each feature needs one axis.");

  // Each row's entry is first the number of its cell, then its bin.
  std::vector<BinIndex> row_bins(skips.size());
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    BinFinder(axes[axis]).append(view.features[axis].values, row_bins);
  }
  CellSet filled(grid_cells(axes));
  for (std::size_t row = 0; row < skips.size(); ++row) {
    if (skips[row] == 0) filled.insert(row_bins[row]);
  }
  std::vector<BinIndex> cell_numbers(filled.seal());
  Histogram histogram{.axes = std::move(axes), .cells = {}, .counts = {}, .weights = {}};
  histogram.counts.resize(cell_numbers.size());
  if (!view.weights.empty()) histogram.weights.resize(cell_numbers.size());
  for (std::size_t row = 0; row < skips.size(); ++row) {
    if (skips[row] != 0) {
      row_bins[row] = skips[row];  // NOLINT(bugprone-signed-char-misuse): a code, not a character
      continue;
    }
    const BinIndex bin = filled.rank(row_bins[row]);
    const double rows = view.counts.empty() ? 1 : view.counts[row];
    cell_numbers[bin] = row_bins[row];
    row_bins[row] = bin;
    histogram.counts[bin] += rows;
    if (!view.weights.empty()) histogram.weights[bin] += rows * view.weights[row];
  }
  set_cells(histogram, cell_numbers);
  return {std::move(histogram), std::move(row_bins)};
}

}  // namespace eaglemine
