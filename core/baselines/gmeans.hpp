#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"

namespace eaglemine {

/// G-means (Hamerly and Elkan 2004): from one cluster, each splits in two unless it passes the
/// Anderson-Darling test at p = 0.01 along the line between its halves. Five levels give at most
/// 16 clusters.
[[nodiscard]] std::vector<Bins> gmeans(const Histogram& histogram);

}  // namespace eaglemine
