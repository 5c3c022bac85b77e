#pragma once

#include <vector>

#include "core/histogram/grid.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Per bin, the rows in and around it; exact only below `settings.min_island_rows`, or 3.
[[nodiscard]] std::vector<double> company_of(const Grid& grid, const Settings& settings);

/// Takes from `cluster` the bins that have too little company for an island, where its model
/// expects under `settings.outlier_rows`, in the model's far tail.
void drop_outliers(Cluster& cluster, const Histogram& histogram, const std::vector<double>& company,
                   const Settings& settings);

}  // namespace eaglemine
