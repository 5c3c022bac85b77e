#include "core/baselines/xmeans.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <numbers>
#include <numeric>
#include <random>
#include <span>

#include "core/baselines/kmeans.hpp"

namespace eaglemine {
namespace {

using namespace kmeans;

constexpr std::size_t first_clusters = 5;
constexpr std::size_t max_clusters = 20;
/// Both the start and each split keep the best of this many random tries.
constexpr int tries = 3;

/// In [0, 1). The standard distributions differ between libraries; the generator does not.
double uniform(std::mt19937_64& random) { return static_cast<double>(random() >> 11) * 0x1p-53; }

/// The BIC of spherical Gaussians that share one variance. Rows are spread evenly over their bins,
/// so the variance never reaches 0.
double bic(std::span<const Points> parts) {
  const double features = parts.front().features;
  const auto clusters = static_cast<double>(parts.size());
  double rows = 0;
  double squares = 0;
  double entropy = 0;
  for (const Points& part : parts) {
    const fitting::Gaussian spread = moments_of(part);
    rows += spread.share;
    squares += spread.share * spread.covariance.trace();
    entropy += spread.share * std::log(spread.share);
  }
  const double freedom = features * std::max(rows - clusters, 1.0);
  const double variance = (squares / freedom) + fitting::bin_variance;
  const double log_likelihood = entropy - (rows * std::log(rows)) - (freedom / 2) -
                                (rows * features / 2 * std::log(2 * std::numbers::pi * variance));
  return log_likelihood - (clusters * (features + 1) / 2 * std::log(rows));
}

/// k-means++ (Arthur and Vassilvitskii 2007).
std::vector<Vector> spread_means(const Points& points, std::size_t count, std::mt19937_64& random) {
  std::vector<Vector> means;
  std::vector<double> distances(points.bins.size(), std::numeric_limits<double>::infinity());
  std::vector<double> chances = points.weights;
  while (means.size() < std::min(count, points.bins.size())) {
    std::partial_sum(chances.begin(), chances.end(), chances.begin());
    const auto drawn =
        std::upper_bound(chances.begin(), chances.end() - 1, uniform(random) * chances.back());
    means.push_back(points.centres[drawn - chances.begin()]);
    for (std::size_t point = 0; point < chances.size(); ++point) {
      distances[point] =
          std::min(distances[point], (points.centres[point] - means.back()).squaredNorm());
      chances[point] = points.weights[point] * distances[point];
    }
  }
  return means;
}

struct Clustering {
  std::vector<Points> parts;
  double bic = -std::numeric_limits<double>::infinity();

  void keep_if_better(std::vector<Points> other) {
    if (const double score = eaglemine::bic(other); score > bic) *this = {std::move(other), score};
  }
};

Clustering best_kmeans(const Points& points, std::size_t count, std::mt19937_64& random) {
  Clustering best;
  for (int attempt = 0; attempt < tries; ++attempt) {
    best.keep_if_better(lloyd(points, spread_means(points, count, random)));
  }
  return best;
}

/// The parts' means, with those that gain most from a split replaced by their children's.
std::vector<Vector> improve_structure(const std::vector<Points>& parts, std::mt19937_64& random) {
  struct Split {
    double gain;
    Vector parent;
    std::vector<Points> children;
  };
  std::vector<Split> splits;
  for (const Points& part : parts) {
    Clustering halves = best_kmeans(part, 2, random);
    splits.push_back(
        {halves.bic - bic({&part, 1}), moments_of(part).mean, std::move(halves.parts)});
  }
  std::ranges::stable_sort(splits, std::greater{}, &Split::gain);
  std::vector<Vector> means;
  for (std::size_t rank = 0; rank < splits.size(); ++rank) {
    if (splits[rank].gain > 0 && parts.size() + rank < max_clusters) {
      for (const Points& child : splits[rank].children) means.push_back(moments_of(child).mean);
    } else {
      means.push_back(splits[rank].parent);
    }
  }
  return means;
}

}  // namespace

std::vector<Bins> xmeans(const Histogram& histogram, int seed) {
  std::mt19937_64 random(seed);
  const Points points = points_of(histogram);
  Clustering best = best_kmeans(points, first_clusters, random);
  for (std::vector<Points> parts = best.parts; parts.size() < max_clusters;) {
    const std::size_t before = parts.size();
    parts = lloyd(points, improve_structure(parts, random));
    if (parts.size() <= before) break;
    best.keep_if_better(parts);
  }
  return bins_of(best.parts);
}

}  // namespace eaglemine
