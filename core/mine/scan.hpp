#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine {

/// All that the score of two columns depends on, so that any thread or engine can find it.
struct CountedPair {
  Histogram fine;
  /// The same rows on fewer bins, if the fine ones are many.
  std::optional<Histogram> coarse;
};

/// The pair's `tree_score`. The search for shoulders takes most of a tree's time, so it runs on the
/// coarse bins; a group too tight for those is a peak, which the water finds.
[[nodiscard]] double pair_score(const CountedPair& pair);

/// Makes the histogram of any pair of columns. Each column is binned on its own, with the default
/// settings, and then takes two bytes a row.
class Scanner {
 public:
  /// `counts` as in `View`.
  explicit Scanner(std::span<const double> counts = {}) : counts_(counts.begin(), counts.end()) {}

  /// Columns are numbered from 0 as they are added. Throws InputError if it has no usable row.
  void add(const Feature& feature);

  /// Of the rows that have both values. It has no bins if there is no such row.
  [[nodiscard]] Histogram histogram(int first, int second) const;

  [[nodiscard]] CountedPair pair(int first, int second) const;

 private:
  struct Column {
    Axis axis;
    /// Per row, its bin, or the axis's size if it has none.
    std::vector<std::uint8_t> bins;
  };

  [[nodiscard]] Column bin(const Feature& feature, int bins) const;
  [[nodiscard]] Histogram count(const Column& across, const Column& up) const;

  std::vector<double> counts_;
  std::vector<Column> fine_;
  /// Without bins where the fine ones are few already.
  std::vector<Column> coarse_;
};

}  // namespace eaglemine
