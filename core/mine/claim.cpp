#include "core/mine/claim.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "core/tree/backdrop.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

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
  // A hill that leaves most of the hole's rows unexplained is the ground; any other is its foot.
  double seen = 0;
  double expected = 0;
  grid.for_each_bin(hole, [&](BinIndex bin) {
    seen += grid.histogram().counts[bin];
    expected += curved.rows(grid.histogram().cell(bin));
  });
  const double around = grid.rows(curved.window()) - seen;
  return around > seen ? curved : Backdrop(grid, hole, Backdrop::Form::flat);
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
    patch.backdrop[at] = std::max(backdrop.rows(cell), 0.003);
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
  covariance.diagonal().array() += 0.03;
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
    const double prior = 10;
    const double share = gaussian[at] * (prior + count) / (prior + gaussian[at] + backdrop);
    const bool towers =
        in_core[at] > 0 && count > 2 * backdrop && poisson_ratio(count, backdrop) > 4;
    if (towers || share > 0.7 * backdrop)
      claims.push_back({patch.bins[at], std::min(backdrop, count)});
  }
  return claims;
}

}  // namespace

std::vector<Claim> claim_bins(const Grid& grid, const Bins& core) {
  const double most_rows = 4 * rows_in(grid.histogram(), core);
  const Box start = bounding_box(grid.histogram(), core);
  const std::vector<Claim> first = claims_in(patch_around(grid, start), core, most_rows);
  if (first.empty()) return first;
  // The foot of the cluster raised that backdrop, so fit it again from further out.
  Bins bins;
  for (const Claim& claim : first) bins.push_back(claim.bin);
  const Box hole = bounding_box(grid.histogram(), bins);
  const Box wider = 1 ? overlap(grid.around(hole, 1), grid.land(hole.low)) : hole;
  const std::vector<Claim> second = claims_in(patch_around(grid, wider), bins, most_rows);
  return second.empty() ? first : second;
}

}  // namespace eaglemine
