#pragma once

#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/histogram/view.hpp"

namespace eaglemine {

/// The histogram of the usable rows. It keeps nothing for each row, so a result need not wait for
/// that memory.
[[nodiscard]] Histogram count_cells(const View& view, const Skips& skips, std::vector<Axis> axes);

/// Per row, the number of its cell in lexicographic order, or the negative reason why it was
/// skipped.
[[nodiscard]] std::vector<BinIndex> cells_of_rows(const View& view, const Skips& skips,
                                                  std::span<const Axis> axes);

/// Per row, its bin in the `histogram` of the same view, or the negative reason why it was skipped.
[[nodiscard]] std::vector<BinIndex> bins_of_rows(const View& view, const Skips& skips,
                                                 const Histogram& histogram);

}  // namespace eaglemine
