#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/histogram/grid.hpp"

namespace eaglemine {

/// What a box would hold if it were like its surroundings.
///
/// The logarithm of the density is a polynomial in the cell, fitted to the rows around the box and
/// to none inside it. Real slopes are not polynomials, so the fit is a negative binomial
/// regression: it expects each count to be off by some percent, however large it is.
class Backdrop {
 public:
  /// A `curved` backdrop can follow a ridge or a hill; a `flat` one only a slope.
  enum class Form : std::uint8_t { curved, flat };

  Backdrop(const Grid& grid, const Box& hole, Form form);

  /// The cells that the fit looked at, with the hole.
  [[nodiscard]] const Box& window() const { return window_; }

  [[nodiscard]] double rows(const Cell& cell) const;
  [[nodiscard]] double rows(const Box& box) const;

  /// The variance of ln rows(box).
  [[nodiscard]] double doubt(const Box& box) const;

  /// How many times more the surroundings vary about the fit than they should; at least 1.
  [[nodiscard]] double dispersion() const { return dispersion_; }

  /// The surroundings fall away from the hole on all sides: they may be the foot of what is in it.
  [[nodiscard]] bool is_hill() const { return is_hill_; }

  static constexpr int most_terms = (max_features + 1) * (max_features + 2) / 2;
  using Terms = std::array<double, most_terms>;

 private:
  /// 1, each coordinate, and each product of two, at the middle of `box`.
  [[nodiscard]] Terms terms_at(const Box& box) const;
  [[nodiscard]] bool peaks_in(const Box& hole) const;

  const Grid* grid_;
  Box window_;
  int terms_;
  std::array<double, max_features> centre_{};
  std::array<double, max_features> unit_{};
  std::vector<double> coefficients_;
  std::vector<double> covariance_;
  double dispersion_ = 1;
  bool is_hill_ = false;
};

}  // namespace eaglemine
