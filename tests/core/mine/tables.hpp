#pragma once

#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <cmath>
#include <vector>

#include "core/histogram/binning.hpp"

namespace eaglemine::testing {

/// Seeded draws that are the same with every standard library.
class Draws {
 public:
  explicit Draws(int seed) : engine_(seed) {}
  double uniform() { return boost::random::uniform_01<double>()(engine_); }
  double normal() { return boost::random::normal_distribution<double>()(engine_); }
  int below(int limit) { return static_cast<int>(uniform() * limit); }

 private:
  boost::random::mt19937_64 engine_;
};

using Point = std::vector<double>;

/// Columns with the true group of each row: 0 for the first rows added, then 1, 2, ...
struct Planted {
  std::vector<std::vector<double>> columns;
  std::vector<int> groups;

  template <class Draw>
  Planted& add(int rows, Draw draw) {
    const int group = groups.empty() ? 0 : groups.back() + 1;
    for (int row = 0; row < rows; ++row) {
      const Point point = draw();
      columns.resize(point.size());
      for (std::size_t axis = 0; axis < point.size(); ++axis) columns[axis].push_back(point[axis]);
      groups.push_back(group);
    }
    return *this;
  }

  Planted& add_gaussian(int rows, const Point& mean, const Point& deviations, Draws& draws) {
    return add(rows, [&] {
      Point point = mean;
      for (std::size_t axis = 0; axis < point.size(); ++axis)
        point[axis] += deviations[axis] * draws.normal();
      return point;
    });
  }

  [[nodiscard]] View view() const {
    View view;
    for (const auto& column : columns) view.features.push_back({.name = "x", .values = column});
    return view;
  }

  [[nodiscard]] Binned binned(const Settings& settings = {}) const {
    return count_rows(view(), choose_axes(view(), settings), settings);
  }
};

/// A power-law degree against a score that narrows to a thin ridge as the degree grows.
inline Point degree_and_score(Draws& draws) {
  const double degree = std::floor(std::pow(1 - draws.uniform(), -1 / 1.1));
  const double size = std::log10(degree);
  return {degree, std::pow(10, size - 6 + (0.5 * draws.normal() / (1 + size)))};
}

/// Two log-normal counts that go together, as followers and friends do.
inline Point two_counts(Draws& draws) {
  const double first = draws.normal();
  const double second = (0.7 * first) + (0.7 * draws.normal());
  return {std::floor(std::pow(10, 1.7 + (0.55 * first))),
          std::floor(std::pow(10, 1.7 + (0.55 * second)))};
}

}  // namespace eaglemine::testing
