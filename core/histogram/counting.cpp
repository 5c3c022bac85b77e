#include "core/histogram/counting.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/histogram/bin_finder.hpp"
#include "core/histogram/blocks.hpp"
#include "core/histogram/grid.hpp"
#include "core/histogram/screening.hpp"

namespace eaglemine {
namespace {

/// Calls `visit(first, cells)` for each block of rows, with the number of each row's cell or the
/// negative reason to skip it.
template <class Visit>
void for_each_block_of_cells(const View& view, const Skips& skips, std::span<const Axis> axes,
                             Visit visit) {
  const std::vector<BinFinder> finders(axes.begin(), axes.end());
  for_each_block(view.features.front().values.size(), [&](std::size_t first, std::size_t size) {
    std::array<BinIndex, block_rows> room{};
    const auto cells = std::span(room).first(size);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      finders[axis].append(view.features[axis].values.subspan(first, size), cells);
    }
    const auto reasons = skips_in(skips, first, size);
    for (std::size_t row = 0; row < reasons.size(); ++row) {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): a code, not a character
      if (reasons[row] != 0) cells[row] = reasons[row];
    }
    visit(first, cells);
  });
}

/// Sums for each cell of a grid. Most of a large grid is empty, so room is made a page at a time.
class CellSums {
 public:
  CellSums(const View& view, std::int64_t cells)
      : view_(&view), pages_(static_cast<std::size_t>(cells / page_size) + 1) {}

  void add(std::size_t first, std::span<BinIndex> cells) {
    to_slots(cells);
    const std::span rows(rows_);
    if (view_->counts.empty() && view_->weights.empty()) {
#pragma clang loop unroll_count(4)
      for (const BinIndex slot : cells) ++rows[slot];
      return;
    }
    for (std::size_t row = 0; row < cells.size(); ++row) {
      const double count = view_->counts.empty() ? 1 : view_->counts[first + row];
      rows[cells[row]] += count;
      if (!weights_.empty()) weights_[cells[row]] += count * view_->weights[first + row];
    }
  }

  [[nodiscard]] Histogram on(std::vector<Axis> axes) const {
    Histogram histogram{.axes = std::move(axes), .cells = {}, .counts = {}, .weights = {}};
    for (int page = 0; page < std::ssize(pages_); ++page) {
      for (int place = 0; pages_[page] != 0 && place < page_size; ++place) {
        const int slot = pages_[page] + place;
        if (rows_[slot] == 0) continue;
        add_cell(histogram, (page * page_size) + place);
        histogram.counts.push_back(rows_[slot]);
        if (!weights_.empty()) histogram.weights.push_back(weights_[slot]);
      }
    }
    return histogram;
  }

 private:
  static constexpr int page_size = 64;

  static void add_cell(Histogram& histogram, int number) {
    histogram.cells.resize(histogram.cells.size() + histogram.axes.size());
    auto coordinate = histogram.cells.rbegin();
    for (const Axis& axis : histogram.axes | std::views::reverse) {
      *coordinate++ = static_cast<std::uint16_t>(number % axis.size());
      number /= axis.size();
    }
  }

  /// Skipped rows go to slot 0, whose page belongs to no cell.
  void to_slots(std::span<BinIndex> cells) {
    const std::span pages(pages_);
    int end = static_cast<int>(std::max<std::size_t>(rows_.size(), page_size));
#pragma clang loop unroll_count(4)
    for (BinIndex& cell : cells) {
      if (cell < 0) {
        cell = 0;
        continue;
      }
      int& page = pages[cell / page_size];
      if (page == 0) page = std::exchange(end, end + page_size);
      cell = page + (cell % page_size);
    }
    rows_.resize(end);
    weights_.resize(view_->weights.empty() ? 0 : end);
  }

  const View* view_;
  /// Each page's first slot, or 0 if it has none yet.
  std::vector<int> pages_;
  std::vector<double> rows_;
  std::vector<double> weights_;
};

}  // namespace

Histogram count_cells(const View& view, const Skips& skips, std::vector<Axis> axes) {
  check_axes(axes);
  if (axes.size() != view.features.size()) throw InputError("Each feature needs one axis.");
  CellSums sums(view, grid_cells(axes));
  for_each_block_of_cells(view, skips, axes, [&](std::size_t first, std::span<BinIndex> cells) {
    sums.add(first, cells);
  });
  return sums.on(std::move(axes));
}

std::vector<BinIndex> cells_of_rows(const View& view, const Skips& skips,
                                    std::span<const Axis> axes) {
  std::vector<BinIndex> all;
  all.reserve(view.features.front().values.size());
  for_each_block_of_cells(view, skips, axes, [&](std::size_t /*first*/, std::span<BinIndex> cells) {
    all.insert(all.end(), cells.begin(), cells.end());
  });
  return all;
}

std::vector<BinIndex> bins_of_rows(const View& view, const Skips& skips,
                                   const Histogram& histogram) {
  const Grid grid(histogram);
  std::vector<BinIndex> bins = cells_of_rows(view, skips, histogram.axes);
  for_each_block(bins.size(), [&](std::size_t first, std::size_t size) {
    for (BinIndex& bin : std::span(bins).subspan(first, size)) {
      bin = bin < 0 ? bin : grid.bin_at(bin);
    }
  });
  return bins;
}

}  // namespace eaglemine
