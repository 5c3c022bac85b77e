#pragma once

#include <span>
#include <vector>

#include "core/histogram/histogram.hpp"
#include "core/model/coverage.hpp"
#include "core/result.hpp"

// Everything that the description length pays for. With the axes, it gives the histogram back.

namespace eaglemine {

/// A cluster told as a mixture of Gaussians.
struct SentModel {
  Weighting weighting = Weighting::rows;
  /// Per axis, for its start and then its end: 1 if nothing is cut off there, else 2 plus the bins
  /// that are.
  std::vector<int> cuts;
  /// Per Gaussian: its weight, then for each axis its mean and its row of the Cholesky factor.
  std::vector<float> parameters;
};

/// A cluster told as a list of cells, which all expect its mean count.
struct SentList {
  std::vector<CellNumber> cells;
  float mean = 0;
};

struct Message {
  std::vector<SentModel> models;
  std::vector<SentList> lists;
  /// For each predicted cell, its count less the prediction.
  std::vector<double> errors;
  /// The other non-empty cells.
  std::vector<CellRows> outliers;
};

[[nodiscard]] SentModel send_model(const Histogram& histogram, const Model& model);
[[nodiscard]] SentList send_list(const Histogram& histogram, std::span<const BinIndex> bins);

/// The cells that the message's models and lists cover, in order, each with the sum of what they
/// expect there, rounded. Reads only the histogram's axes.
[[nodiscard]] std::vector<CellRows> predict(const Histogram& histogram, const Message& message);

/// Adds the errors and outliers that make `message` describe `bins`, which rise.
void add_corrections(const Histogram& histogram, std::span<const BinIndex> bins, Message& message);

[[nodiscard]] Message compose_message(const Histogram& histogram,
                                      std::span<const Cluster> clusters);

}  // namespace eaglemine
