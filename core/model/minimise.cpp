#include "core/model/minimise.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <ranges>
#include <utility>

namespace eaglemine::fitting {
namespace {

using Eigen::VectorXd;

constexpr std::size_t remembered_steps = 12;
constexpr int max_retreats = 8;
constexpr double sufficient_decrease = 1e-4;

struct Step {
  VectorXd move;
  VectorXd gradient_change;
  double curvature = 0;
  double scratch = 0;
};

/// The two-loop recursion of L-BFGS.
VectorXd descent_direction(const VectorXd& gradient, std::deque<Step>& steps) {
  VectorXd direction = -gradient;
  for (Step& step : std::views::reverse(steps)) {
    step.scratch = step.move.dot(direction) / step.curvature;
    direction -= step.scratch * step.gradient_change;
  }
  if (!steps.empty()) {
    direction *= steps.back().curvature / steps.back().gradient_change.squaredNorm();
  }
  for (const Step& step : steps) {
    direction +=
        (step.scratch - (step.gradient_change.dot(direction) / step.curvature)) * step.move;
  }
  return direction;
}

}  // namespace

Minimum minimise(const Objective& objective, Eigen::Index size, const StopRule& rule) {
  Minimum best{.point = VectorXd::Zero(size)};
  VectorXd gradient(size);
  VectorXd next_gradient(size);
  best.value = objective(best.point, gradient);
  std::deque<Step> steps;
  int small_gains = 0;
  while (std::isfinite(best.value) && !best.converged && best.iterations < rule.max_iterations) {
    ++best.iterations;
    VectorXd move = descent_direction(gradient, steps);
    double gain = 0;
    for (int retreat = 0; retreat < max_retreats && gain <= 0; ++retreat) {
      const double promised = -gradient.dot(move);
      const double gained = best.value - objective(best.point + move, next_gradient);
      if (gained > sufficient_decrease * promised) {
        gain = gained;
      } else if (promised < rule.min_gain) {
        break;
      } else {
        // To the lowest point of the parabola through both values.
        const double fraction = 0.5 * promised / (promised - gained);
        move *= std::isfinite(gained) ? std::clamp(fraction, 0.1, 0.5) : 0.25;
      }
    }
    small_gains = gain < rule.min_gain ? small_gains + 1 : 0;
    best.converged = small_gains == 2;
    if (gain <= 0) {
      steps.clear();
      continue;
    }
    best.point += move;
    best.value -= gain;
    VectorXd gradient_change = next_gradient - gradient;
    gradient.swap(next_gradient);
    if (const double curvature = move.dot(gradient_change); curvature > 0) {
      steps.push_back({std::move(move), std::move(gradient_change), curvature});
    }
    if (steps.size() > remembered_steps) {
      steps.pop_front();
    }
  }
  return best;
}

}  // namespace eaglemine::fitting
