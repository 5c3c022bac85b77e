#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"

namespace eaglemine {

/// X-means (Pelleg and Moore 2000): k-means from 5 clusters, each of which splits in two while that
/// raises its BIC, up to 20. Returns the clustering with the best BIC that it met.
[[nodiscard]] std::vector<Bins> xmeans(const Histogram& histogram, int seed);

}  // namespace eaglemine
