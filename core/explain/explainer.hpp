#pragma once

#include <span>
#include <vector>

#include "core/explain/explanation.hpp"
#include "core/explain/members.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

/// What the explanation needs of a `Result`.
struct Clustering {
  /// Per bin.
  std::vector<ClusterId> labels;
  /// Per cluster.
  std::vector<double> expected_rows;
};

struct ExplainRequest {
  /// The columns to search for traits. Each must be loaded, as numbers or as text.
  std::vector<int> columns;
  /// Whether to analyse again with coarser and finer bins.
  bool stability = true;
  /// The rows are counts from SQL, so each value only names its bin.
  bool values_name_bins = false;
};

/// One explanation for each cluster, by id. `binned` and `clustering` are those of `view`, whose
/// rows are the rows of `table`. Time is linear in the rows, whatever the number of clusters.
[[nodiscard]] std::vector<Explanation> explain(const Table& table, const View& view,
                                               const Binned& binned, const Clustering& clustering,
                                               const Settings& settings,
                                               const ExplainRequest& request);

}  // namespace eaglemine
