#include "core/mine/description.hpp"

#include <algorithm>
#include <cstddef>

#include "core/mine/description_message.hpp"
#include "core/model/code.hpp"

namespace eaglemine {
namespace {

/// The length of a list, which may be 0.
double count_bits(std::size_t count) { return elias_bits(static_cast<double>(count) + 1); }

DescriptionLength length_of(const Histogram& histogram, const Message& message) {
  constexpr double weighting_bits = 1;
  const double position = position_bits(histogram);
  DescriptionLength length;
  length.model = count_bits(message.models.size()) + count_bits(message.lists.size());
  for (const SentModel& model : message.models) {
    for (const int cut : model.cuts) length.model += elias_bits(cut);
    length.model +=
        weighting_bits +
        count_bits(model.parameters.size() / gaussian_parameters(histogram.features())) +
        (parameter_bits * static_cast<double>(model.parameters.size()));
  }
  for (const SentList& list : message.lists) {
    length.model += count_bits(list.cells.size()) +
                    (position * static_cast<double>(list.cells.size())) + parameter_bits;
  }
  for (const double error : message.errors) length.errors += error_bits(error);
  length.outliers = count_bits(message.outliers.size());
  for (const CellRows& outlier : message.outliers) {
    length.outliers += position + elias_bits(outlier.rows);
  }
  length.total = length.model + length.errors + length.outliers;
  return length;
}

}  // namespace

DescriptionLength describe(const Histogram& histogram, std::span<const Cluster> clusters) {
  DescriptionLength length = length_of(histogram, compose_message(histogram, clusters));
  length.no_model = total_bits(histogram, {});
  return length;
}

double total_bits(const Histogram& histogram, std::span<const Cluster> clusters) {
  return length_of(histogram, compose_message(histogram, clusters)).total;
}

double bits_with_model(const Histogram& histogram, std::span<const BinIndex> bins,
                       const Model& model) {
  Bins rising(bins.begin(), bins.end());
  std::ranges::sort(rising);
  Message message{.models = {send_model(histogram, model)}};
  add_corrections(histogram, rising, message);
  return length_of(histogram, message).total;
}

}  // namespace eaglemine
