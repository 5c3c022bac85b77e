#pragma once

#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/gaussian.hpp"

namespace eaglemine::kmeans {

using fitting::Vector;

/// Bins as points: their centres, weighted by their rows.
struct Points {
  int features = 0;
  Bins bins;
  std::vector<Vector> centres;
  std::vector<double> weights;
};

[[nodiscard]] Points points_of(const Histogram& histogram);

/// The weighted mean and covariance; the share is the number of rows.
[[nodiscard]] fitting::Gaussian moments_of(const Points& points);

/// Runs Lloyd's algorithm from `means`. Part i belongs to mean i; empty parts are dropped.
[[nodiscard]] std::vector<Points> lloyd(const Points& points, std::vector<Vector> means);

[[nodiscard]] std::vector<Bins> bins_of(const std::vector<Points>& parts);

}  // namespace eaglemine::kmeans
