#include "core/mine/description_message.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/model/gaussian.hpp"

namespace eaglemine {
namespace {

using namespace fitting;

int cut_of(double bins) { return std::isfinite(bins) ? 2 + static_cast<int>(bins) : 1; }

double bins_cut_off(int cut) { return cut == 1 ? -HUGE_VAL : cut - 2; }

Model receive_model(const Histogram& histogram, const SentModel& sent) {
  const int features = histogram.features();
  Model model{.weighting = sent.weighting};
  for (int axis = 0; axis < features; ++axis) {
    model.lower.push_back(bins_cut_off(sent.cuts[2 * axis]));
    model.upper.push_back(histogram.axes[axis].size() - bins_cut_off(sent.cuts[(2 * axis) + 1]));
  }
  for (auto next = sent.parameters.begin(); next != sent.parameters.end();) {
    Gaussian gaussian{.features = features, .share = *next++};
    Matrix factor = Matrix::Zero();
    for (int row = 0; row < features; ++row) {
      gaussian.mean[row] = *next++;
      for (int column = 0; column <= row; ++column) factor(row, column) = *next++;
    }
    gaussian.covariance = factor * factor.transpose();
    model.total += gaussian.share;
    model.components.push_back(to_component(gaussian));
  }
  for (Component& component : model.components) component.share /= model.total;
  return model;
}

}  // namespace

SentModel send_model(const Histogram& histogram, const Model& model) {
  const Bounds bounds = to_bounds(model.lower, model.upper);
  const Mixture mixture = to_mixture(model);
  const int features = histogram.features();
  SentModel sent{.weighting = model.weighting};
  for (int axis = 0; axis < features; ++axis) {
    sent.cuts.push_back(cut_of(bounds.lower[axis]));
    sent.cuts.push_back(cut_of(histogram.axes[axis].size() - bounds.upper[axis]));
  }
  const auto send = [&](double value) { sent.parameters.push_back(static_cast<float>(value)); };
  for (const Gaussian& gaussian : mixture) {
    const Matrix factor = cholesky(gaussian.covariance, features);
    send(gaussian.share * model.total);
    for (int row = 0; row < features; ++row) {
      send(gaussian.mean[row]);
      for (int column = 0; column <= row; ++column) send(factor(row, column));
    }
  }
  return sent;
}

SentList send_list(const Histogram& histogram, std::span<const BinIndex> bins) {
  SentList sent;
  for (const BinIndex bin : bins) sent.cells.push_back(cell_number(histogram, histogram.cell(bin)));
  sent.mean = static_cast<float>(rows_in(histogram, bins) / static_cast<double>(bins.size()));
  return sent;
}

std::vector<CellRows> predict(const Histogram& histogram, const Message& message) {
  std::vector<CellRows> parts;
  for (const SentModel& sent : message.models) {
    const std::vector<CellRows> covered = covered_cells(histogram, receive_model(histogram, sent));
    parts.insert(parts.end(), covered.begin(), covered.end());
  }
  for (const SentList& list : message.lists) {
    for (const CellNumber cell : list.cells) parts.push_back({.cell = cell, .rows = list.mean});
  }
  std::ranges::stable_sort(parts, {}, &CellRows::cell);
  std::vector<CellRows> sums;
  for (const CellRows& part : parts) {
    if (sums.empty() || sums.back().cell != part.cell) sums.push_back({.cell = part.cell});
    sums.back().rows += part.rows;
  }
  for (CellRows& sum : sums) sum.rows = std::round(sum.rows);
  return sums;
}

void add_corrections(const Histogram& histogram, std::span<const BinIndex> bins, Message& message) {
  const std::vector<CellRows> predicted = predict(histogram, message);
  for (const CellRows& cell : predicted) message.errors.push_back(-cell.rows);
  auto next = predicted.begin();
  for (const BinIndex bin : bins) {
    const CellNumber cell = cell_number(histogram, histogram.cell(bin));
    while (next != predicted.end() && next->cell < cell) ++next;
    if (next != predicted.end() && next->cell == cell) {
      message.errors[next - predicted.begin()] += histogram.counts[bin];
    } else {
      message.outliers.push_back({.cell = cell, .rows = histogram.counts[bin]});
    }
  }
}

Message compose_message(const Histogram& histogram, std::span<const Cluster> clusters) {
  Message message;
  for (const Cluster& cluster : clusters) {
    if (!cluster.model.components.empty()) {
      message.models.push_back(send_model(histogram, cluster.model));
    } else if (!cluster.bins.empty()) {
      message.lists.push_back(send_list(histogram, cluster.bins));
    }
  }
  Bins bins(histogram.size());
  std::iota(bins.begin(), bins.end(), 0);
  add_corrections(histogram, bins, message);
  return message;
}

}  // namespace eaglemine
