#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace eaglemine {

/// Where a cluster's rows lie on one feature, in the column's own units.
struct FeatureRange {
  std::string feature;
  double low = 0;
  double median = 0;
  double high = 0;
  /// In a file of counts: that end is the edge of an outer bin, so rows may lie beyond it.
  bool is_open_below = false;
  bool is_open_above = false;
};

/// The feature on which a cluster differs most from the main cluster's rows that are like it on
/// the other features.
struct Contrast {
  std::string feature;
  double median = 0;
  /// The median of those rows, as exact as the bins are.
  double usual = 0;
};

enum class TraitKind : std::uint8_t { higher, lower, band, missing, value, prefix, suffix };

/// What a cluster's rows have in common in a column that is no feature.
struct Trait {
  std::string column;
  TraitKind kind = TraitKind::value;
  /// The numbers that `higher`, `lower` and `band` span, and the main cluster's median.
  double low = 0;
  double high = 0;
  double usual = 0;
  /// The `value`, `prefix` or `suffix`.
  std::string text;
  /// The shares of the cluster's rows and of the main cluster's that have the trait.
  double share = 0;
  double usual_share = 0;
  /// The log-likelihood ratio against equal shares.
  double evidence = 0;
};

/// The cluster's counterpart in an analysis with other bins.
struct Rerun {
  /// F1 of their rows.
  double overlap = 0;
  bool survives = false;
};

struct Explanation {
  ClusterId cluster = main_cluster;
  double rows = 0;
  double expected_rows = 0;
  std::vector<FeatureRange> ranges;
  std::optional<Contrast> contrast;
  /// The strongest first, at most one for each column.
  std::vector<Trait> traits;
  /// Not set where the bins cannot change, as in a file of counts from SQL.
  std::optional<Rerun> coarser;
  std::optional<Rerun> finer;
  /// In plain words: its size, and then all the rest.
  std::string summary;
  std::vector<std::string> reasons;
};

}  // namespace eaglemine
