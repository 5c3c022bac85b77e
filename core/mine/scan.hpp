#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine {

/// Makes the histogram of any pair of columns. Each column is binned once, with the default
/// settings, and then takes one byte a row.
class Scanner {
 public:
  /// `counts` as in `View`.
  explicit Scanner(std::span<const double> counts = {}) : counts_(counts.begin(), counts.end()) {}

  /// Columns are numbered from 0 as they are added. Throws InputError if it has no usable row.
  void add(const Feature& feature);

  /// Of the rows that have both values. It has no bins if there is no such row.
  [[nodiscard]] Histogram histogram(int first, int second) const;

  /// `tree_score` of that histogram.
  [[nodiscard]] double score(int first, int second) const;

 private:
  struct Column {
    Axis axis;
    /// Per row, its bin, or the axis's size if it has none.
    std::vector<std::uint8_t> bins;
  };

  std::vector<double> counts_;
  std::vector<Column> columns_;
};

}  // namespace eaglemine
