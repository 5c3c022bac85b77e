#pragma once

#include <cmath>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/rows/selection.hpp"

namespace eaglemine {

inline TextColumn texts(std::initializer_list<std::string_view> values) {
  TextColumn column;
  for (const std::string_view value : values) {
    column.push_back(value);
  }
  return column;
}

/// Five rows in three bins: the main cluster, cluster 1 and an outlier. The third row is skipped.
struct Example {
  Table table{5};
  int name = table.add_text("name", texts({"bob", "=1+1", "007", "a,\"b\"", "bob"}), true);
  int size = table.add_numbers("size", {2.5, 100000, NAN, -3, 2.5});
  std::vector<BinIndex> row_bins{0, 1, -1, 2, 0};
  LabelledRows rows{.table = &table,
                    .id_column = name,
                    .row_bins = row_bins,
                    .labels = {0, 1, outlier_label},
                    .scores = {0.5, 9, 4}};
};

}  // namespace eaglemine
