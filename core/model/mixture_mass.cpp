#include "core/model/mixture_mass.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

namespace eaglemine::fitting {
namespace {

/// A part whose ceiling is this far below the highest, in natural logarithms, is left out.
constexpr double negligible = 12;
constexpr double hardly_cut = 0.995;
constexpr double lowest = std::numeric_limits<double>::lowest();

/// Calls `work` with the number of features, as a constant if it is the usual two.
auto with_features(int features, auto work) {
  return features == 2 ? work(std::integral_constant<int, 2>{}) : work(features);
}

}  // namespace

MixtureMass::MixtureMass(const Mixture& mixture, const Bounds& bounds, Weighting weighting)
    : features_(mixture.empty() ? 0 : mixture.front().features) {
  parts_.reserve(mixture.size());
  for (const Gaussian& gaussian : mixture) {
    const BoxMass inside = box_mass(gaussian, bounds);
    parts_.push_back(
        {.cells = CellMass(gaussian, weighting),
         .inside = inside,
         .log_scale = std::log(gaussian.share / std::fmax(inside.mass, min_mass_inside))});
  }
}

void MixtureMass::renormalise(const Bounds& bounds) {
  for (Part& part : parts_) {
    if (part.inside.mass > hardly_cut || part.inside.mass < min_mass_inside) continue;
    const double sum = part.cells.sum_inside(bounds);
    if (sum > 0) part.log_scale += std::log(part.inside.mass / sum);
  }
}

double MixtureMass::visit(const Vector& centre) {
  const double ceiling = with_features(features_, [&](auto features) {
    double most = lowest;
    for (Part& part : parts_) {
      part.cells.begin(centre, part.term, features);
      most = std::max(most, part.log_scale + part.term.exponent);
    }
    return most;
  });
  double highest = lowest;
  for (Part& part : parts_) {
    const bool matters = part.log_scale + part.term.exponent >= ceiling - negligible;
    part.responsibility = matters ? 1 : 0;
    if (matters) {
      part.cells.complete(centre, part.term);
      highest = std::max(highest, part.log_scale + part.term.exponent);
    }
  }
  double sum = 0;
  for (Part& part : parts_) {
    if (part.responsibility > 0) {
      const double below = part.log_scale + part.term.exponent - highest;
      part.responsibility = part.term.factor * (below < 0 ? std::exp(below) : 1);
      sum += part.responsibility;
    }
  }
  const double inverse = 1 / sum;
  for (Part& part : parts_) {
    part.responsibility *= inverse;
  }
  return highest + std::log(sum);
}

std::size_t MixtureMass::likeliest() const {
  return std::ranges::max_element(parts_, {}, &Part::responsibility) - parts_.begin();
}

void MixtureMass::add(double weight) {
  with_features(features_, [&](auto features) {
    for (Part& part : parts_) {
      if (part.responsibility > 0) {
        part.weight += weight * part.responsibility;
        part.cells.add_slope(part.term, weight * part.responsibility, features);
      }
    }
  });
}

}  // namespace eaglemine::fitting
