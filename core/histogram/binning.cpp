#include "core/histogram/binning.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "core/error.hpp"
#include "core/histogram/adaptive_axis.hpp"
#include "core/histogram/bin_finder.hpp"
#include "core/histogram/blocks.hpp"
#include "core/histogram/cell_set.hpp"
#include "core/histogram/original_axes.hpp"
#include "core/histogram/screening.hpp"

namespace eaglemine {
namespace {

/// By number of features: the most bins across the bulk by default, and on a whole axis. The
/// latter keep the grid within `max_grid_cells`.
constexpr std::array<int, max_features> most_bulk_bins{100, 80, 40, 20, 12};
constexpr std::array<int, max_features> most_axis_bins{4096, 4096, 256, 64, 27};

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

/// Counts again, with the view's count and weight columns.
void weigh_rows(Histogram& histogram, const View& view, std::span<const BinIndex> row_bins) {
  std::ranges::fill(histogram.counts, 0);
  if (!view.weights.empty()) histogram.weights.resize(histogram.counts.size());
  for (std::size_t row = 0; row < row_bins.size(); ++row) {
    if (row_bins[row] < 0) continue;
    const double rows = view.counts.empty() ? 1 : view.counts[row];
    histogram.counts[row_bins[row]] += rows;
    if (!view.weights.empty()) histogram.weights[row_bins[row]] += rows * view.weights[row];
  }
}

std::vector<Axis> axes_for(const View& view, const Skips& skips, const Settings& settings) {
  check_settings(settings);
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

Binned count_on(std::vector<Axis> axes, const View& view, const Skips& skips) {
  check_axes(axes);
  if (axes.size() != view.features.size()) throw InputError("Each feature needs one axis.");

  // Each row's entry is first the number of its cell, then its bin.
  std::vector<BinIndex> row_bins(view.features.front().values.size());
  const std::vector<BinFinder> finders(axes.begin(), axes.end());
  CellSet filled(grid_cells(axes));
  for_each_block(row_bins.size(), [&](std::size_t first, std::size_t size) {
    const auto cells = std::span(row_bins).subspan(first, size);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      finders[axis].append(view.features[axis].values.subspan(first, size), cells);
    }
    const auto reasons = skips_in(skips, first, size);
    for (std::size_t row = 0; row < reasons.size(); ++row) {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): a code, not a character
      if (reasons[row] != 0) cells[row] = reasons[row];
    }
    filled.insert_all(cells);
  });
  Histogram histogram{.axes = std::move(axes), .cells = {}, .counts = {}, .weights = {}};
  histogram.counts.resize(filled.seal());
  set_cells(histogram, filled.members());
  for_each_block(row_bins.size(), [&](std::size_t first, std::size_t size) {
    const auto bins = std::span(row_bins).subspan(first, size);
    for (BinIndex& bin : bins) bin = bin < 0 ? bin : filled.rank(bin);
    const std::span counts(histogram.counts);
    for (const BinIndex bin : bins) {
      if (bin >= 0) ++counts[bin];
    }
  });
  if (!view.counts.empty() || !view.weights.empty()) weigh_rows(histogram, view, row_bins);
  return {std::move(histogram), std::move(row_bins)};
}

}  // namespace

int automatic_bins(double rows, int features) {
  // Scott's rule, but finer for two features, where tight groups are what is looked for.
  const double bins = 3 * std::pow(rows, 1.0 / (features <= 2 ? 3 : features + 2));
  return static_cast<int>(std::clamp<double>(std::round(bins), 6, most_bulk_bins.at(features - 1)));
}

std::vector<Axis> choose_axes(const View& view, const Settings& settings) {
  return axes_for(view, screen_rows(view, settings), settings);
}

Binned count_rows(const View& view, std::vector<Axis> axes, const Settings& settings) {
  return count_on(std::move(axes), view, screen_rows(view, settings));
}

Binned bin_rows(const View& view, const Settings& settings) {
  const Skips skips = screen_rows(view, settings);
  return count_on(axes_for(view, skips, settings), view, skips);
}

}  // namespace eaglemine
