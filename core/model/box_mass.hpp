#pragma once

#include "core/model/gaussian.hpp"

namespace eaglemine::fitting {

/// A Gaussian's mass in a box, and the slope of its logarithm.
struct BoxMass {
  double mass = 1;
  Slope slope;
};

/// For two features: exact to about 1e-15, so a mass near that size has no valid digits.
[[nodiscard]] BoxMass rectangle_mass(const Gaussian& gaussian, const Bounds& box);

/// For any number of features. Exact for one or two; for more it is the approximation of Mendell
/// and Elston (1974), which cuts one axis after another and treats what is left as Gaussian.
[[nodiscard]] BoxMass box_mass(const Gaussian& gaussian, const Bounds& box);

}  // namespace eaglemine::fitting
