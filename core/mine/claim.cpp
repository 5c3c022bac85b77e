#include "core/mine/claim.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "core/tree/backdrop.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// A bin is taken where the cluster's rows are this many times the backdrop's. It is below 1
/// because missing a member is as bad as taking a stranger, and the members are fewer.
constexpr double least_ratio = 0.7;
/// In rows per bin: where nothing else is expected, the cluster still ends somewhere.
constexpr double least_backdrop = 0.003;
/// In square bins, so that a cluster of one bin has a Gaussian too.
constexpr double least_variance = 0.03;
/// How many rows the Gaussian's word is worth against a bin's own count.
constexpr double prior_rows = 10;

/// The non-empty bins near a cluster, a row each.
struct Patch {
  Bins bins;
  Eigen::MatrixXd cells;
  Eigen::ArrayXd counts;
  Eigen::ArrayXd volumes;
  Eigen::ArrayXd backdrop;
};

Backdrop backdrop_of(const Grid& grid, const Box& hole) {
  Backdrop curved(grid, hole, Backdrop::Form::curved);
  if (!curved.is_hill()) return curved;
  // A hill with most of its rows outside the hole is the ground; any other is the cluster's foot.
  const bool is_ground = grid.rows(curved.window()) > 2 * grid.rows(hole);
  return is_ground ? curved : Backdrop(grid, hole, Backdrop::Form::flat);
}

Patch patch_around(const Grid& grid, const Box& hole) {
  const Histogram& histogram = grid.histogram();
  const Backdrop backdrop = backdrop_of(grid, hole);
  Patch patch;
  grid.for_each_bin(overlap(grid.around(hole, 3), backdrop.window()),
                    [&](BinIndex bin) { patch.bins.push_back(bin); });
  const auto size = std::ssize(patch.bins);
  patch.cells.resize(size, grid.features());
  patch.counts.resize(size);
  patch.volumes.resize(size);
  patch.backdrop.resize(size);
  for (int at = 0; at < size; ++at) {
    const Cell cell = histogram.cell(patch.bins[at]);
    for (int axis = 0; axis < grid.features(); ++axis) patch.cells(at, axis) = cell[axis];
    patch.counts[at] = histogram.counts[patch.bins[at]];
    patch.volumes[at] = cell_volume(histogram, cell);
    patch.backdrop[at] = std::max(backdrop.rows(cell), least_backdrop);
  }
  return patch;
}

/// The rows of `shares`, spread over the patch as the Gaussian with their moments.
Eigen::ArrayXd gaussian_like(const Patch& patch, const Eigen::ArrayXd& shares) {
  const double rows = shares.sum();
  const Eigen::RowVectorXd mean = shares.matrix().transpose() * patch.cells / rows;
  const Eigen::MatrixXd offsets = (patch.cells.rowwise() - mean).transpose();
  const Eigen::MatrixXd weighted = offsets * shares.matrix().asDiagonal();
  Eigen::MatrixXd covariance = weighted.lazyProduct(offsets.transpose()) / rows;
  covariance.diagonal().array() += least_variance;
  const Eigen::MatrixXd scaled = covariance.llt().solve(offsets);
  const Eigen::ArrayXd distances = offsets.cwiseProduct(scaled).colwise().sum().transpose();
  const Eigen::ArrayXd shape = patch.volumes * (-0.5 * (distances - distances.minCoeff())).exp();
  return shape * (rows / shape.sum());
}

std::vector<Claim> claims_in(const Patch& patch, const Bins& core, double most_rows) {
  const auto size = std::ssize(patch.bins);
  Eigen::ArrayXd in_core(size);
  for (int at = 0; at < size; ++at)
    in_core[at] = std::ranges::binary_search(core, patch.bins[at]) ? 1 : 0;
  Eigen::ArrayXd own = in_core * (patch.counts - patch.backdrop).max(1e-3);
  Eigen::ArrayXd gaussian = gaussian_like(patch, own);
  for (int round = 0; round < 6; ++round) {
    own = patch.counts * gaussian / (gaussian + patch.backdrop);
    gaussian = gaussian_like(patch, own);
  }
  // A Gaussian that has grown far beyond its island has wandered onto other rows.
  if (own.sum() > most_rows) gaussian *= in_core;
  std::vector<Claim> claims;
  for (int at = 0; at < size; ++at) {
    const double count = patch.counts[at];
    const double backdrop = patch.backdrop[at];
    // The Gaussian decides where rows are few, and the count where they are many.
    const double share =
        gaussian[at] * (prior_rows + count) / (prior_rows + gaussian[at] + backdrop);
    const bool towers =
        in_core[at] > 0 && count > 2 * backdrop && poisson_ratio(count, backdrop) > 4;
    if (towers || share > least_ratio * backdrop)
      claims.push_back({patch.bins[at], std::min(backdrop, count)});
  }
  return claims;
}

}  // namespace

std::vector<Claim> claim_bins(const Grid& grid, const Bins& core) {
  const double most_rows =
      std::min(4 * rows_in(grid.histogram(), core), total_rows(grid.histogram()) / 2);
  const Box start = bounding_box(grid.histogram(), core);
  std::vector<Claim> first = claims_in(patch_around(grid, start), core, most_rows);
  if (first.empty()) return first;
  // The foot of the cluster raised that backdrop, so fit it again from further out.
  Bins bins;
  for (const Claim& claim : first) bins.push_back(claim.bin);
  const Box hole = bounding_box(grid.histogram(), bins);
  const Box wider = overlap(grid.around(hole, 1), grid.land(hole));
  std::vector<Claim> second = claims_in(patch_around(grid, wider), bins, most_rows);
  if (second.empty()) return first;
  return second;
}

}  // namespace eaglemine
