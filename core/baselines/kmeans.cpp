#include "core/baselines/kmeans.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace eaglemine::kmeans {
namespace {

constexpr int max_rounds = 60;
/// In bins. Lloyd's algorithm has settled once no mean moves further in a round.
constexpr double settled_move = 0.02;

struct Assignment {
  std::size_t part = 0;
  /// How much nearer than any other its mean is known to be (Hamerly 2010).
  double margin = -1;
};

Assignment nearest(const Vector& point, const std::vector<Vector>& means) {
  double least = std::numeric_limits<double>::infinity();
  double second = least;
  std::size_t best = 0;
  for (std::size_t part = 0; part < means.size(); ++part) {
    const double distance = (point - means[part]).squaredNorm();
    second = std::min(second, std::max(least, distance));
    best = distance < least ? part : best;
    least = std::min(least, distance);
  }
  return {.part = best, .margin = std::sqrt(second) - std::sqrt(least)};
}

}  // namespace

Points points_of(const Histogram& histogram) {
  Points points{.features = histogram.features(), .weights = histogram.counts};
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    points.bins.push_back(bin);
    points.centres.push_back(fitting::centre_of(histogram.cell(bin), points.features));
  }
  return points;
}

fitting::Gaussian moments_of(const Points& points) {
  return fitting::moments(points.centres, points.weights, points.features);
}

std::vector<Points> lloyd(const Points& points, std::vector<Vector> means) {
  std::vector<Assignment> assignments(points.bins.size());
  double move = 0;
  for (int round = 0; round == 0 || (round < max_rounds && move > settled_move); ++round) {
    std::vector<Vector> sums(means.size(), Vector::Zero());
    std::vector<double> rows(means.size());
    for (std::size_t point = 0; point < assignments.size(); ++point) {
      Assignment& assignment = assignments[point];
      assignment.margin -= 2 * move;
      if (assignment.margin < 0) assignment = nearest(points.centres[point], means);
      sums[assignment.part] += points.weights[point] * points.centres[point];
      rows[assignment.part] += points.weights[point];
    }
    move = 0;
    for (std::size_t part = 0; part < means.size(); ++part) {
      if (rows[part] == 0) continue;
      const Vector mean = sums[part] / rows[part];
      move = std::max(move, (mean - means[part]).norm());
      means[part] = mean;
    }
  }
  std::vector<Points> parts(means.size(), {.features = points.features});
  for (std::size_t point = 0; point < assignments.size(); ++point) {
    Points& part = parts[assignments[point].part];
    part.bins.push_back(points.bins[point]);
    part.centres.push_back(points.centres[point]);
    part.weights.push_back(points.weights[point]);
  }
  std::erase_if(parts, [](const Points& part) { return part.bins.empty(); });
  return parts;
}

std::vector<Bins> bins_of(const std::vector<Points>& parts) {
  std::vector<Bins> bins(parts.size());
  std::ranges::transform(parts, bins.begin(), &Points::bins);
  return bins;
}

}  // namespace eaglemine::kmeans
