#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/histogram/binning.hpp"
#include "core/result.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

inline constexpr int max_label_values = 100;

/// One value of a column of known labels. An empty cell is the value "".
struct LabelValue {
  std::string value;
  double rows = 0;
  bool is_positive = false;
};

/// Known labels, counted on a histogram.
struct Truth {
  /// The commonest first.
  std::vector<LabelValue> values;
  /// Per bin, the rows known to be unusual, and those known to be ordinary.
  std::vector<double> positives;
  std::vector<double> negatives;
};

/// Counts the labels in `column` per bin. Without `positive`, every value marks an unusual row
/// but those that say otherwise (0, false, normal, …) or, if none does, the commonest. An empty
/// cell is unknown, unless all the other values are positive.
/// Throws InputError past `max_label_values`, or for a `positive` that the column lacks.
[[nodiscard]] Truth count_truth(const Table& table, int column, const Binned& binned,
                                std::span<const double> counts,
                                const std::optional<std::vector<std::string>>& positive);

/// How well a set of rows matches the positives. A ratio of nothing is 0.
struct Match {
  /// Rows with a known label, and the positives among them.
  double rows = 0;
  double positives = 0;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
};

struct TruthScore {
  double positives = 0;
  /// The share of positives, which is the average precision of a random ranking.
  double base_rate = 0;
  /// By cluster id.
  std::vector<Match> clusters;
  /// All clusters but the main one; and these with the outliers.
  Match clustered;
  Match flagged;
  /// Of the ranking of rows by score: the sum over its steps of precision times gain in recall.
  double average_precision = 0;
};

/// Scores any method's `labels` and `scores`, which are per bin.
[[nodiscard]] TruthScore score_truth(const Truth& truth, std::span<const ClusterId> labels,
                                     std::span<const double> scores);

}  // namespace eaglemine
