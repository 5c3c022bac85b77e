#pragma once

#include <cstddef>
#include <vector>

#include "core/model/box_mass.hpp"
#include "core/model/cell_mass.hpp"
#include "core/model/gaussian.hpp"

namespace eaglemine::fitting {

/// The least of a Gaussian's mass that must lie inside the bounds. Without a limit its mean can
/// slide far outside at almost no cost.
inline constexpr double min_mass_inside = 0.008;

/// A mixture's probability of one cell after another. Each Gaussian is divided by its own mass
/// inside the bounds, so its share is a share of what lies inside.
class MixtureMass {
 public:
  struct Part {
    CellMass cells;
    BoxMass inside;
    /// ln(share / mass inside).
    double log_scale = 0;
    /// At the last cell visited: its term, and the fraction of the probability that it gave.
    CellMass::Term term{};
    double responsibility = 0;
    /// The weight that it has taken of the cells that were added.
    double weight = 0;
  };

  MixtureMass(const Mixture& mixture, const Bounds& bounds, Weighting weighting);

  /// For three features or more, replaces each mass inside the bounds, which is smooth enough to
  /// optimise but may be off by several percent, with the sum of the cells' own masses.
  void renormalise(const Bounds& bounds);

  /// ln P of the cell with this centre.
  double visit(const Vector& centre);

  /// Adds `weight` times the last cell to the parts' weights and slopes.
  void add(double weight);

  /// The part that gave most of the last cell's probability.
  [[nodiscard]] std::size_t likeliest() const;

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

 private:
  int features_;
  std::vector<Part> parts_;
};

}  // namespace eaglemine::fitting
