#pragma once

#include <array>

#include "core/model/gaussian.hpp"
#include "core/settings.hpp"

namespace eaglemine::fitting {

/// A Gaussian's mass in the cells of the grid.
///
/// The mass is a chain of one-dimensional masses: each axis, widest first, given the cell's centre
/// on the axes before it. A centre is the true value plus noise of variance 1/12, so the chain is
/// the LDL' factorisation of covariance + I/12. Its masses sum to 1, and a cell costs about one
/// exponential. Two features take the exact rectangle instead if the model is one of log heights,
/// as in the original, or if the Gaussian is narrower than a bin on both axes.
class CellMass {
 public:
  /// One cell's mass, factor * exp(exponent), and what its slope is made of.
  struct Term {
    double exponent;
    double factor;
    /// Per link of the chain: the distance from its conditional mean, and the slopes of the log
    /// mass along that mean and along the conditional variance.
    std::array<double, max_features> residual;
    std::array<double, max_features> mean_slope;
    std::array<double, max_features> variance_slope;
    /// If so, the slopes are along the Gaussian's own mean and variances, and its covariance.
    bool is_exact;
    double covariance_slope;
  };

  CellMass(const Gaussian& gaussian, Weighting weighting);

  /// Begins `term` cheaply: its exponent is then a ceiling on the cell's log mass.
  void begin(const Vector& centre, Term& term) const;

  /// Completes a term that is worth the cost.
  void complete(const Vector& centre, Term& term) const;

  /// Adds `weight` times the slope of a complete term's log mass to `slope()`.
  void add_slope(const Term& term, double weight);

  [[nodiscard]] Slope slope() const;

  /// The chain's own sum over the cells in `bounds`, to about 1%, by quasi-random walks along it
  /// that are weighted by their chance of staying inside (Genz 1992).
  [[nodiscard]] double sum_inside(const Bounds& bounds) const;

 private:
  struct Link {
    int axis = 0;
    double mean = 0;
    /// 1 over the conditional variance of the centre, and over the true value's deviation.
    double precision = 0;
    double inverse_sigma = 0;
    /// The regression on the residuals of the links before it.
    std::array<double, max_features> gain{};
  };

  [[nodiscard]] double walk_inside(const Bounds& bounds, int walk) const;

  Gaussian gaussian_;
  std::array<Link, max_features> links_;
  /// The links before this one are wide: their mass is the density at the centre.
  int first_narrow_ = 0;
  double log_peak_ = 0;
  bool is_exact_ = false;
  Slope chain_slope_;
  Slope exact_slope_;
};

}  // namespace eaglemine::fitting
