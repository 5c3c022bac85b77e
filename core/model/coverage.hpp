#pragma once

#include <cstdint>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"

namespace eaglemine {

/// A cell's place in the lexicographic order of the whole grid.
using CellNumber = std::uint32_t;

[[nodiscard]] CellNumber cell_number(const Histogram& histogram, const Cell& cell);

struct CellRows {
  CellNumber cell = 0;
  double rows = 0;

  bool operator==(const CellRows&) const = default;
};

/// The cells, empty or not, where `model` expects at least `covered_rows`, in order and with the
/// rows that it expects. Reads only the histogram's axes.
[[nodiscard]] std::vector<CellRows> covered_cells(const Histogram& histogram, const Model& model);

}  // namespace eaglemine
