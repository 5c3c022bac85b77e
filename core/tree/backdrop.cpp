#include "core/tree/backdrop.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace eaglemine {
namespace {

/// By number of features: the least margin around the hole, and the blocks that it is cut into.
constexpr std::array<int, max_features> least_margin{6, 4, 3, 2, 2};
constexpr std::array<int, max_features> margin_blocks{12, 6, 3, 2, 2};
constexpr std::array<int, max_features> hole_blocks{1, 4, 2, 1, 1};

double length_of(const Grid& grid, const Box& box, int axis) {
  return grid.start_of(axis, box.high[axis] + 1) - grid.start_of(axis, box.low[axis]);
}

double middle_of(const Grid& grid, const Box& box, int axis) {
  return grid.start_of(axis, box.low[axis]) + (length_of(grid, box, axis) / 2);
}

/// Adds the first cells of up to `most` blocks that cover [from, to).
void cut(std::vector<int>& starts, int from, int to, int most) {
  const int blocks = std::min(most, to - from);
  for (int block = 0; block < blocks; ++block)
    starts.push_back(from + ((to - from) * block / blocks));
}

/// Tiles the window, less the hole, with a bounded number of blocks.
std::vector<Box> blocks_around(const Box& hole, const Box& window, int features) {
  std::array<std::vector<int>, max_features> starts;
  Box places;
  for (int axis = 0; axis < features; ++axis) {
    cut(starts[axis], window.low[axis], hole.low[axis], margin_blocks[features - 1]);
    cut(starts[axis], hole.low[axis], hole.high[axis] + 1, hole_blocks[features - 1]);
    cut(starts[axis], hole.high[axis] + 1, window.high[axis] + 1, margin_blocks[features - 1]);
    places.high[axis] = static_cast<int>(starts[axis].size()) - 1;
    starts[axis].push_back(window.high[axis] + 1);
  }
  std::vector<Box> blocks;
  for_each_cell(places, features, [&](const Cell& place) {
    Box block;
    for (int axis = 0; axis < features; ++axis) {
      block.low[axis] = starts[axis][place[axis]];
      block.high[axis] = starts[axis][place[axis] + 1] - 1;
    }
    if (!contains(hole, block.low)) blocks.push_back(block);
  });
  return blocks;
}

/// The squared relative error that a count has beyond chance: 14%.
constexpr double roughness = 0.02;

struct Regression {
  Eigen::VectorXd coefficients;
  Eigen::MatrixXd covariance;
  double dispersion = 1;
};

/// The lower triangle of left' * right. Three sums run side by side, since each step of one would
/// have to wait for the last.
void fill_lower(Eigen::MatrixXd& product, const Eigen::MatrixXd& left,
                const Eigen::MatrixXd& right) {
  for (Eigen::Index row = 0; row < left.cols(); ++row) {
    for (Eigen::Index first = 0; first <= row; first += 3) {
      const std::array columns{first, std::min(first + 1, row), std::min(first + 2, row)};
      const double* const own = left.col(row).data();
      const std::array others{right.col(columns[0]).data(), right.col(columns[1]).data(),
                              right.col(columns[2]).data()};
      std::array<double, 3> sums{};
      for (Eigen::Index at = 0; at < left.rows(); ++at) {
        for (std::size_t sum = 0; sum < 3; ++sum) sums[sum] += own[at] * others[sum][at];
      }
      for (std::size_t sum = 0; sum < 3; ++sum) product(row, columns[sum]) = sums[sum];
    }
  }
}

/// Iteratively reweighted least squares for counts with variance m + roughness * m^2.
Regression regress(const Eigen::MatrixXd& terms, const Eigen::ArrayXd& counts,
                   const Eigen::ArrayXd& log_volumes, const Eigen::ArrayXd& trust,
                   const Eigen::VectorXd& precisions) {
  Eigen::ArrayXd means = (counts + std::min(0.5, counts.mean())).max(1e-3);
  Eigen::ArrayXd logs = means.log();
  Eigen::ArrayXd weights;
  Eigen::MatrixXd weighted;
  Eigen::MatrixXd information = Eigen::MatrixXd::Zero(terms.cols(), terms.cols());
  Eigen::LLT<Eigen::MatrixXd> solver;
  Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(terms.cols());
  for (int round = 0; round < 12; ++round) {
    weights = trust * means / (1 + roughness * means);
    const Eigen::ArrayXd targets = logs - log_volumes + ((counts - means) / means).min(8.0);
    weighted.noalias() = weights.matrix().asDiagonal() * terms;
    fill_lower(information, weighted, terms);
    information.diagonal() += precisions;
    solver.compute(information);
    const Eigen::VectorXd next = solver.solve(weighted.transpose() * targets.matrix());
    const bool is_settled = (next - coefficients).cwiseAbs().maxCoeff() < 0.02;
    coefficients = next;
    logs = ((terms * coefficients).array() + log_volumes).max(-30.0).min(40.0);
    means = logs.exp();
    if (is_settled) break;
  }
  // A rougher ground than the fit assumed makes it less sure. Near-empty blocks say little of that.
  const Eigen::ArrayXd variances = means + roughness * means.square() + 0.5;
  const double dispersion = (trust * (counts - means).square() / variances).sum() /
                            ((trust * (1 - 0.5 / variances)).sum() + 2);
  return {coefficients, solver.solve(Eigen::MatrixXd::Identity(terms.cols(), terms.cols())),
          std::max(1.0, dispersion)};
}

}  // namespace

Backdrop::Backdrop(const Grid& grid, const Box& hole, Form form) : grid_(&grid), window_(hole) {
  const int features = grid.features();
  terms_ = form == Form::flat ? features + 1 : (features + 1) * (features + 2) / 2;
  const Box land = grid.land(hole.low);
  for (int axis = 0; axis < features; ++axis) {
    const int size = hole.size(axis);
    const int margin = least_margin[features - 1] + (size / 2);
    window_.low[axis] = std::max(land.low[axis], hole.low[axis] - margin);
    window_.high[axis] =
        std::max(hole.high[axis], std::min(land.high[axis], hole.high[axis] + margin));
    centre_[axis] = middle_of(grid, hole, axis);
    unit_[axis] = ((size / 2.0) + margin) * length_of(grid, hole, axis) / size;
  }

  std::vector<Box> blocks = blocks_around(hole, window_, features);
  // Where the hole is all the land there is, nothing says that it should hold any rows.
  const bool has_surroundings = !blocks.empty();
  if (!has_surroundings) blocks.push_back(hole);
  const auto size = std::ssize(blocks);
  Eigen::MatrixXd terms(size, terms_);
  Eigen::ArrayXd counts(size);
  Eigen::ArrayXd volumes(size);
  for (int at = 0; at < size; ++at) {
    const Terms values = terms_at(blocks[at]);
    terms.row(at) = Eigen::Map<const Eigen::RowVectorXd>(values.data(), terms_);
    counts[at] = has_surroundings ? grid.rows(blocks[at]) : 0;
    volumes[at] = grid.volume(blocks[at]);
  }
  // Half a row, spread all over, keeps the fit finite on empty ground.
  counts += volumes * ((has_surroundings ? 0.5 : 0.025) / volumes.sum());
  const Eigen::ArrayXd trust =
      (-0.5 * terms.middleCols(1, features).rowwise().squaredNorm().array()).exp();
  // Priors: any height, a slope of about 3 and a curvature of about 1 over the window's radius.
  Eigen::VectorXd precisions = Eigen::VectorXd::Ones(terms_);
  precisions.head(features + 1).setConstant(0.1);
  precisions[0] = 1e-6;
  const Regression fit = regress(terms, counts, volumes.log(), trust, precisions);
  coefficients_.assign(fit.coefficients.begin(), fit.coefficients.end());
  covariance_.assign(fit.covariance.data(), fit.covariance.data() + fit.covariance.size());
  dispersion_ = fit.dispersion;
  is_hill_ = form == Form::curved && peaks_in(hole);
}

Backdrop::Terms Backdrop::terms_at(const Box& box) const {
  const int features = grid_->features();
  Terms terms{1};
  for (int axis = 0; axis < features; ++axis) {
    terms[1 + axis] = (middle_of(*grid_, box, axis) - centre_[axis]) / unit_[axis];
  }
  int next = 1 + features;
  for (int first = 1; first <= features; ++first) {
    for (int second = 1; second <= first; ++second) terms[next++] = terms[first] * terms[second];
  }
  return terms;
}

bool Backdrop::peaks_in(const Box& hole) const {
  const int features = grid_->features();
  Eigen::MatrixXd bend = Eigen::MatrixXd::Zero(features, features);
  int next = 1 + features;
  for (int first = 0; first < features; ++first) {
    for (int second = 0; second <= first; ++second, ++next) {
      bend(first, second) -= coefficients_[next];
      bend(second, first) -= coefficients_[next];
    }
  }
  const Eigen::LLT<Eigen::MatrixXd> solver(bend);
  if (solver.info() != Eigen::Success) return false;
  const Eigen::VectorXd slope = Eigen::Map<const Eigen::VectorXd>(&coefficients_[1], features);
  const Eigen::VectorXd summit = solver.solve(slope);
  for (int axis = 0; axis < features; ++axis) {
    if (std::abs(summit[axis] * unit_[axis]) > length_of(*grid_, hole, axis) / 2) return false;
  }
  return true;
}

double Backdrop::rows(const Cell& cell) const {
  const Terms terms = terms_at({cell, cell});
  const double log_density =
      std::inner_product(coefficients_.begin(), coefficients_.end(), terms.begin(), 0.0);
  return cell_volume(grid_->histogram(), cell) * std::exp(std::clamp(log_density, -30.0, 40.0));
}

double Backdrop::rows(const Box& box) const {
  double sum = 0;
  for_each_cell(box, grid_->features(), [&](const Cell& cell) { sum += rows(cell); });
  return sum;
}

double Backdrop::doubt(const Box& box) const {
  // The gradient of ln rows(box) in the coefficients is the mean of the terms, weighted by rows.
  Eigen::VectorXd gradient = Eigen::VectorXd::Zero(terms_);
  for_each_cell(box, grid_->features(), [&](const Cell& cell) {
    gradient +=
        rows(cell) * Eigen::Map<const Eigen::VectorXd>(terms_at({cell, cell}).data(), terms_);
  });
  gradient /= gradient[0];
  return gradient.dot(Eigen::Map<const Eigen::MatrixXd>(covariance_.data(), terms_, terms_) *
                      gradient);
}

}  // namespace eaglemine
