#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <random>
#include <vector>

#include "core/histogram/histogram.hpp"

namespace eaglemine::testing {

/// Rows drawn from a Gaussian whose neighbouring axes have this correlation.
struct Blob {
  int rows = 0;
  std::vector<double> mean;
  std::vector<double> sigma;
  double correlation = 0;
  /// Adds this times the square of the first axis's z to the second axis, in bins.
  double bend = 0;
};

inline Histogram histogram_of(const std::map<Cell, double>& counts, const std::vector<int>& sizes) {
  Histogram histogram;
  for (const int size : sizes) {
    Axis& axis = histogram.axes.emplace_back();
    axis.widths.assign(size, 1);
    axis.edges.resize(size + 1);
    std::iota(axis.edges.begin(), axis.edges.end(), 0);
  }
  for (const auto& [cell, count] : counts) {
    histogram.cells.insert(histogram.cells.end(), cell.begin(), cell.begin() + std::ssize(sizes));
    histogram.counts.push_back(count);
  }
  return histogram;
}

/// A row that falls off the grid is drawn again, so the grid truncates the blobs.
inline Histogram draw(const std::vector<Blob>& blobs, int size, int seed = 1) {
  std::mt19937_64 random(seed);
  std::normal_distribution<double> normal;
  std::map<Cell, double> counts;
  for (const Blob& blob : blobs) {
    for (int rows = 0; rows < blob.rows;) {
      Cell cell{};
      double z = normal(random);
      const double bend = blob.bend * z * z;
      for (std::size_t axis = 0; axis < blob.mean.size(); ++axis) {
        cell[axis] = static_cast<int>(
            std::floor(blob.mean[axis] + (blob.sigma[axis] * z) + (axis == 1 ? bend : 0)));
        z = (blob.correlation * z) +
            (std::sqrt(1 - std::pow(blob.correlation, 2)) * normal(random));
      }
      if (std::ranges::all_of(cell, [&](int at) { return at >= 0 && at < size; })) {
        ++counts[cell];
        ++rows;
      }
    }
  }
  return histogram_of(counts, std::vector(blobs.front().mean.size(), size));
}

inline Bins all_bins(const Histogram& histogram) {
  Bins bins(histogram.size());
  std::iota(bins.begin(), bins.end(), 0);
  return bins;
}

}  // namespace eaglemine::testing
