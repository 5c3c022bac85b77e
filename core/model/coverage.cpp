#include "core/model/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/model/box_mass.hpp"
#include "core/model/code.hpp"
#include "core/model/density.hpp"
#include "core/model/gaussian.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

/// Cells are tried where one Gaussian alone gives this part of what covers a cell, which leaves
/// room for wide bins and for Gaussians that overlap.
constexpr double tried_part = 0.4;

/// Lists the cells of the grid whose centres lie in an ellipsoid, axis by axis.
class EllipsoidWalk {
 public:
  EllipsoidWalk(const Histogram& histogram, const Matrix& factor, std::vector<CellNumber>& cells)
      : histogram_(&histogram), factor_(factor), cells_(&cells) {}

  void walk(int axis, CellNumber prefix, const Vector& mean, double squared_radius) {
    const int size = histogram_->axes[axis].size();
    const double sigma = factor_(axis, axis);
    const double reach = sigma * std::sqrt(std::max(squared_radius, 0.0));
    const double first = std::max(std::ceil(mean[axis] - reach - 0.5), 0.0);
    const double last = std::min(std::floor(mean[axis] + reach - 0.5), size - 1.0);
    if (first > last) return;
    for (auto bin = static_cast<int>(first); bin <= last; ++bin) {
      const CellNumber number = (prefix * size) + bin;
      if (axis + 1 == histogram_->features()) {
        cells_->push_back(number);
      } else {
        const double z = (bin + 0.5 - mean[axis]) / sigma;
        walk(axis + 1, number, mean + (z * factor_.col(axis)), squared_radius - (z * z));
      }
    }
  }

 private:
  const Histogram* histogram_;
  Matrix factor_;
  std::vector<CellNumber>* cells_;
};

std::vector<CellNumber> cells_to_try(const Histogram& histogram, const Model& model) {
  const int features = histogram.features();
  const Bounds bounds = to_bounds(model.lower, model.upper);
  const double least_weight = tried_part * weight_of_rows(covered_rows, model.weighting);
  std::vector<CellNumber> cells;
  for (const Gaussian& gaussian : to_mixture(model)) {
    const Matrix factor =
        cholesky(gaussian.covariance + (bin_variance * identity(features)), features);
    double peak = model.total * gaussian.share / box_mass(gaussian, bounds).mass;
    for (int axis = 0; axis < features; ++axis) {
      peak /= std::sqrt(2 * std::numbers::pi) * factor(axis, axis);
    }
    const auto known = std::ssize(cells);
    EllipsoidWalk(histogram, factor, cells)
        .walk(0, 0, gaussian.mean, 2 * std::log(peak / least_weight));
    std::inplace_merge(cells.begin(), cells.begin() + known, cells.end());
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
  }
  return cells;
}

Cell cell_at(const Histogram& histogram, CellNumber number) {
  Cell cell{};
  for (int axis = histogram.features() - 1; axis >= 0; --axis) {
    const CellNumber size = histogram.axes[axis].size();
    cell[axis] = static_cast<int>(number % size);
    number /= size;
  }
  return cell;
}

}  // namespace

CellNumber cell_number(const Histogram& histogram, const Cell& cell) {
  CellNumber number = 0;
  for (int axis = 0; axis < histogram.features(); ++axis) {
    number = (number * histogram.axes[axis].size()) + cell[axis];
  }
  return number;
}

std::vector<CellRows> covered_cells(const Histogram& histogram, const Model& model) {
  const Density density(histogram, model);
  std::vector<CellRows> covered;
  for (const CellNumber number : cells_to_try(histogram, model)) {
    const double rows = density.expected_rows(cell_at(histogram, number));
    if (rows >= covered_rows) covered.push_back({.cell = number, .rows = rows});
  }
  return covered;
}

}  // namespace eaglemine
