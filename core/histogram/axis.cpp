#include "core/histogram/axis.hpp"

#include <algorithm>
#include <cmath>

namespace eaglemine {

double rounded_width(double width) {
  return std::clamp(std::round(width * 1000) / 1000, 0.1, 1000.0);
}

int bin_of(const Axis& axis, double value) {
  const auto first_inner = axis.edges.begin() + 1;
  return static_cast<int>(std::upper_bound(first_inner, axis.edges.end() - 1, value) - first_inner);
}

double value_at(const Axis& axis, double position) {
  const int bin = static_cast<int>(std::clamp(position, 0.0, axis.size() - 1.0));
  const double low = axis.edges[bin];
  const double high = axis.edges[bin + 1];
  const double fraction = std::clamp(position - bin, 0.0, 1.0);
  if (axis.scale == Scale::log && (low > 0 || high < 0)) {
    const double from = std::log(std::abs(low));
    return std::copysign(std::exp(std::lerp(from, std::log(std::abs(high)), fraction)), low);
  }
  return std::lerp(low, high, fraction);
}

}  // namespace eaglemine
