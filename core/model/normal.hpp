#pragma once

namespace eaglemine::fitting {

/// The standard normal's mass between two points: factor * exp(exponent), which keeps its
/// precision however far out they lie.
struct Interval {
  double exponent = 0;
  double factor = 1;
  /// The mean of z and of z^2 - 1 inside the interval. Divided by sigma and by 2 sigma^2, they are
  /// the slopes of the log mass along a normal's mean and variance.
  double mean = 0;
  double excess = 0;

  [[nodiscard]] double mass() const;
  [[nodiscard]] double log_mass() const;
};

/// Needs low < high; either may be infinite. The relative error is about 1e-8.
[[nodiscard]] Interval normal_interval(double low, double high);

[[nodiscard]] double normal_density(double z);
[[nodiscard]] double normal_cdf(double z);
[[nodiscard]] double normal_quantile(double probability);

/// P(X < x, Y < y) for standard normals with correlation `rho`, to about 1e-15.
[[nodiscard]] double bivariate_cdf(double x, double y, double rho);

}  // namespace eaglemine::fitting
