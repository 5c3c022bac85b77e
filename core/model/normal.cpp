#include "core/model/normal.hpp"

#include <algorithm>
#include <array>
#include <boost/math/policies/policy.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/owens_t.hpp>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace eaglemine::fitting {
namespace {

constexpr double peak_density = std::numbers::inv_sqrtpi / std::numbers::sqrt2;
constexpr int table_end = 16;
constexpr int table_steps_per_unit = 32;
constexpr double table_step = 1.0 / table_steps_per_unit;

/// Mills' ratio R(z) = (1 - Phi(z)) / phi(z) for z >= 0. A fit spends most of its time here, so it
/// is a cubic between tabulated values, whose slopes are R' = zR - 1.
class MillsRatio {
 public:
  MillsRatio() noexcept {
    const auto exact = [](double z) { return normal_cdf(-z) / normal_density(z); };
    for (std::size_t index = 0; index < cubics_.size(); ++index) {
      const double z = static_cast<double>(index) * table_step;
      const double left = exact(z);
      const double right = exact(z + table_step);
      const double left_slope = ((z * left) - 1) * table_step;
      const double right_slope = (((z + table_step) * right) - 1) * table_step;
      cubics_[index] = {left, left_slope, (3 * (right - left)) - (2 * left_slope) - right_slope,
                        (2 * (left - right)) + left_slope + right_slope};
    }
  }

  double operator()(double z) const {
    if (!(z < table_end)) {
      return 1 / (z + (1 / (z + (2 / (z + (3 / z))))));
    }
    const int index = static_cast<int>(z * table_steps_per_unit);
    const double t = (z * table_steps_per_unit) - index;
    const auto& cubic = cubics_[index];
    return cubic[0] + (t * (cubic[1] + (t * (cubic[2] + (t * cubic[3])))));
  }

 private:
  std::array<std::array<double, 4>, std::size_t{table_end} * table_steps_per_unit> cubics_{};
};

const MillsRatio mills_ratio;

namespace policies = boost::math::policies;

/// WebAssembly's long double is emulated, and slow. No argument here is out of range, and the
/// messages for one would bring in streams and locales.
using InDoubles = policies::policy<policies::promote_double<false>,
                                   policies::domain_error<policies::ignore_error>,
                                   policies::overflow_error<policies::ignore_error>,
                                   policies::evaluation_error<policies::ignore_error>>;

double owens_t(double h, double a) { return boost::math::owens_t(h, a, InDoubles{}); }

}  // namespace

double Interval::mass() const { return factor * std::exp(exponent); }

double Interval::log_mass() const { return exponent + std::log(factor); }

double normal_density(double z) { return peak_density * std::exp(-0.5 * z * z); }

double normal_cdf(double z) { return 0.5 * std::erfc(-z / std::numbers::sqrt2); }

double normal_quantile(double probability) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, InDoubles{});
}

Interval normal_interval(double low, double high) {
  constexpr double as_infinity = 1e9;
  const double side = low > -high ? 1 : -1;
  const double near = std::max(side > 0 ? low : -high, -as_infinity);
  const double far = std::min(side > 0 ? high : -low, as_infinity);
  const bool in_tail = near > 0;
  const double exponent = in_tail ? -0.5 * near * near : 0;
  const double at_near = in_tail ? peak_density : normal_density(near);
  const double at_far = peak_density * std::exp((-0.5 * far * far) - exponent);
  const double beyond_near = at_near * mills_ratio(std::abs(near));
  const double factor = (in_tail ? beyond_near : 1 - beyond_near) - (at_far * mills_ratio(far));
  const double inverse = 1 / factor;
  return {.exponent = exponent,
          .factor = factor,
          .mean = side * (at_near - at_far) * inverse,
          .excess = ((near * at_near) - (far * at_far)) * inverse};
}

// Owen's formula, from two values of his T function.
double bivariate_cdf(double x, double y, double rho) {
  constexpr double negligible_tail = 8.5;
  if (std::min(x, y) < -negligible_tail) {
    return 0;
  }
  if (std::max(x, y) > negligible_tail) {
    return normal_cdf(std::min(x, y));
  }
  // The formula divides by both, and is continuous at 0.
  constexpr double near_zero = 1e-18;
  const double h = std::abs(x) < near_zero ? near_zero : x;
  const double k = std::abs(y) < near_zero ? near_zero : y;
  const double spread = std::sqrt(1 - (rho * rho));
  return (0.5 * (normal_cdf(h) + normal_cdf(k))) - owens_t(h, (k - (rho * h)) / (h * spread)) -
         owens_t(k, (h - (rho * k)) / (k * spread)) - (h * k < 0 ? 0.5 : 0);
}

}  // namespace eaglemine::fitting
