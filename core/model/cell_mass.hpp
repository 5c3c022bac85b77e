#pragma once

#include <array>
#include <cmath>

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
    /// Per link of the chain: the distance from its conditional mean and, for a narrow link, the
    /// slopes of the log mass along that mean and along the conditional variance.
    std::array<double, max_features> residual;
    std::array<double, max_features> mean_slope;
    std::array<double, max_features> variance_slope;
    /// If so, the slopes are along the Gaussian's own mean and variances, and its covariance.
    bool is_exact;
    double covariance_slope;
  };

  CellMass(const Gaussian& gaussian, Weighting weighting);

  /// Begins `term` cheaply: its exponent is then a ceiling on the cell's log mass. `features` is
  /// the Gaussian's own; the loops unroll if it is a constant.
  void begin(const Vector& centre, Term& term, auto features) const {
    double distance = 0;
    for (int index = 0; index < features; ++index) {
      const Link& link = links_[index];
      double residual = centre[link.axis] - link.mean;
      for (int earlier = 0; earlier < index; ++earlier) {
        residual -= link.gain[earlier] * term.residual[earlier];
      }
      term.residual[index] = residual;
      if (index < first_narrow_) {
        distance += residual * residual * link.precision;
      } else if (const double gap = (std::abs(residual) - 0.5) * link.inverse_sigma; gap > 0) {
        distance += gap * gap;
      }
    }
    term.exponent = log_peak_ - (0.5 * distance);
  }

  /// Completes a term that is worth the cost.
  void complete(const Vector& centre, Term& term) const {
    term.is_exact = false;
    term.factor = 1;
    if (is_exact_ || first_narrow_ < gaussian_.features) complete_narrow(centre, term);
  }

  /// Adds `weight` times the slope of a complete term's log mass to `slope()`.
  void add_slope(const Term& term, double weight, auto features) {
    if (term.is_exact) return add_exact_slope(term, weight);
    for (int index = 0; index < features; ++index) {
      const bool is_wide = index < first_narrow_;
      const double precision = links_[index].precision;
      const double along_mean = is_wide ? term.residual[index] * precision : term.mean_slope[index];
      const double along_variance =
          is_wide ? 0.5 * ((along_mean * along_mean) - precision) : term.variance_slope[index];
      const double pull = weight * along_mean;
      chain_slope_.mean[index] += pull;
      chain_slope_.covariance(index, index) += weight * along_variance;
      for (int earlier = 0; earlier < index; ++earlier) {
        chain_slope_.covariance(index, earlier) +=
            0.5 * pull * term.residual[earlier] * links_[earlier].precision;
      }
    }
  }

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

  void complete_narrow(const Vector& centre, Term& term) const;
  void add_exact_slope(const Term& term, double weight);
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
