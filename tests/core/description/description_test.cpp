#include "core/mine/description.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cstdint>
#include <deque>
#include <map>

#include "core/analysis.hpp"
#include "core/mine/description_message.hpp"
#include "core/model/fit.hpp"
#include "tests/core/model/samples.hpp"

namespace eaglemine::testing {
namespace {

/// A real string of bits, with codes that share nothing with the prices under test.
class Wire {
 public:
  void put(std::uint64_t value, int bits) {
    while (bits-- > 0) bits_.push_back(((value >> bits) & 1) != 0);
  }
  void put_gamma(std::uint64_t value) {
    put(value, (2 * static_cast<int>(std::bit_width(value))) - 1);
  }
  void put_float(float value) { put(std::bit_cast<std::uint32_t>(value), 32); }

  std::uint32_t take(int bits) {
    std::uint32_t value = 0;
    for (; bits > 0; --bits, bits_.pop_front()) value = (value << 1) | (bits_.at(0) ? 1 : 0);
    return value;
  }
  std::uint32_t take_gamma() {
    int zeros = 0;
    while (take(1) == 0) ++zeros;
    return (1U << zeros) | take(zeros);
  }
  float take_float() { return std::bit_cast<float>(take(32)); }

  [[nodiscard]] double size() const { return static_cast<double>(bits_.size()); }

 private:
  std::deque<bool> bits_;
};

int position_width(const Histogram& grid) {
  double cells = 1;
  for (const Axis& axis : grid.axes) cells *= axis.size();
  return static_cast<int>(std::ceil(std::log2(cells)));
}

int parameters_of(const Histogram& grid) {
  return (grid.features() + 1) * (grid.features() + 2) / 2;
}

Wire encode(const Histogram& grid, const Message& message) {
  Wire wire;
  wire.put_gamma(message.models.size() + 1);
  for (const SentModel& model : message.models) {
    wire.put(model.weighting == Weighting::rows ? 0 : 1, 1);
    for (const int cut : model.cuts) wire.put_gamma(cut);
    wire.put_gamma((model.parameters.size() / parameters_of(grid)) + 1);
    for (const float parameter : model.parameters) wire.put_float(parameter);
  }
  wire.put_gamma(message.lists.size() + 1);
  for (const SentList& list : message.lists) {
    wire.put_gamma(list.cells.size() + 1);
    for (const CellNumber cell : list.cells) wire.put(cell, position_width(grid));
    wire.put_float(list.mean);
  }
  for (const double error : message.errors) {
    wire.put_gamma(static_cast<std::uint64_t>(std::abs(error)) + 1);
    wire.put(error < 0 ? 1 : 0, 1);
  }
  wire.put_gamma(message.outliers.size() + 1);
  for (const CellRows& outlier : message.outliers) {
    wire.put(outlier.cell, position_width(grid));
    wire.put_gamma(static_cast<std::uint64_t>(outlier.rows));
  }
  return wire;
}

/// `grid` has axes and no bins.
std::map<CellNumber, double> decode(const Histogram& grid, Wire& wire) {
  Message message;
  message.models.resize(wire.take_gamma() - 1);
  for (SentModel& model : message.models) {
    model.weighting = wire.take(1) == 0 ? Weighting::rows : Weighting::log_height;
    for (int end = 0; end < 2 * grid.features(); ++end) model.cuts.push_back(wire.take_gamma());
    model.parameters.resize((wire.take_gamma() - 1) * parameters_of(grid));
    for (float& parameter : model.parameters) parameter = wire.take_float();
  }
  message.lists.resize(wire.take_gamma() - 1);
  for (SentList& list : message.lists) {
    list.cells.resize(wire.take_gamma() - 1);
    for (CellNumber& cell : list.cells) cell = wire.take(position_width(grid));
    list.mean = wire.take_float();
  }
  std::map<CellNumber, double> counts;
  for (const auto [cell, expected] : predict(grid, message)) {
    const double error = wire.take_gamma() - 1;
    const double count = expected + (wire.take(1) == 0 ? error : -error);
    if (count != 0) counts[cell] = count;
  }
  for (std::uint32_t left = wire.take_gamma() - 1; left > 0; --left) {
    const CellNumber cell = wire.take(position_width(grid));
    counts[cell] = wire.take_gamma();
  }
  return counts;
}

void expect_rebuilds(const Histogram& histogram, std::span<const Cluster> clusters, double bits) {
  const Histogram grid{.axes = histogram.axes};
  Wire wire = encode(grid, compose_message(histogram, clusters));
  EXPECT_EQ(wire.size(), bits);
  std::map<CellNumber, double> counts;
  for (const BinIndex bin : all_bins(histogram)) {
    counts[cell_number(grid, histogram.cell(bin))] = histogram.counts[bin];
  }
  EXPECT_EQ(decode(grid, wire), counts);
  EXPECT_EQ(wire.size(), 0);
}

TEST(Description, RebuildsTheHistogramFromExactlyTheBitsPaidFor) {
  const std::vector<Histogram> histograms{
      draw({{3000, {3}, {6}}, {200, {40}, {1}}}, 50),
      draw({{9000, {2, 12}, {7, 4}, 0.7, 1}, {200, {35, 8}, {1, 1}}, {9, {20, 20}, {30, 30}}}, 45),
      draw({{4000, {5, 6, 7}, {2, 2, 1}, 0.5}, {100, {13, 2, 2}, {0.2, 0.2, 0.2}}}, 16),
      histogram_of({{{0, 0}, 1}}, {1, 1})};
  for (const Histogram& histogram : histograms) {
    for (const char* preset : {"default", "original"}) {
      for (const Method method : {Method::eaglemine, Method::eaglemine_dm, Method::xmeans,
                                  Method::gmeans, Method::dbscan, Method::sting}) {
        SCOPED_TRACE(std::string(preset) + ", method " + std::to_string(static_cast<int>(method)));
        Settings settings = preset_settings(preset);
        settings.method = method;
        const Result result = analyse(histogram, settings);
        const DescriptionLength& length = result.description_length;
        EXPECT_EQ(length.total, length.model + length.errors + length.outliers);
        expect_rebuilds(histogram, result.clusters, length.total);
        expect_rebuilds(histogram, {}, length.no_model);
      }
    }
  }
}

TEST(Description, RebuildsWithBoundsInsideTheGrid) {
  const Histogram histogram = draw({{3000, {10, 10}, {4, 4}}}, 20);
  const Model model = fit_model(histogram, all_bins(histogram), histogram.counts,
                                {.lower = {3, 0}, .upper = {HUGE_VAL, 15}});
  const std::vector clusters{Cluster{.model = model}};
  const Message message = compose_message(histogram, clusters);
  expect_rebuilds(histogram, clusters, total_bits(histogram, clusters));
  for (const CellRows& covered : predict(histogram, message)) {
    EXPECT_GE(covered.cell / 20, 3);
    EXPECT_LT(covered.cell % 20, 15);
  }
}

TEST(Description, PricesAListAndAnOutlierAsCountedByHand) {
  const Histogram histogram = histogram_of({{{0, 0}, 9}, {{0, 1}, 11}, {{3, 3}, 4}}, {4, 4});
  const DescriptionLength length = describe(histogram, std::vector{Cluster{.bins = {0, 1}}});
  EXPECT_EQ(length.model, 1 + 3 + 3 + (2 * 4) + 32);
  EXPECT_EQ(length.errors, 2 * (3 + 1));
  EXPECT_EQ(length.outliers, 3 + 4 + 5);
  EXPECT_EQ(length.no_model, 1 + 1 + 5 + (3 * 4) + 7 + 7 + 5);
}

TEST(Description, MergingPaysForHalvesOfABlobAndNotForTwoBlobs) {
  const auto gain_of_merging = [](const Histogram& histogram) {
    const auto bits = [&](const Bins& bins) {
      const Model model =
          fit_model(histogram, bins, bin_weights(histogram, bins, Weighting::rows), {});
      return bits_with_model(histogram, bins, model);
    };
    std::array<Bins, 2> sides;
    for (const BinIndex bin : all_bins(histogram))
      sides[histogram.cell(bin)[0] / 20].push_back(bin);
    return bits(sides[0]) + bits(sides[1]) - bits(all_bins(histogram));
  };
  EXPECT_GT(gain_of_merging(draw({{2000, {20, 20}, {2, 2}}}, 40)), 0);
  EXPECT_LT(gain_of_merging(draw({{1000, {12, 20}, {2, 2}}, {1000, {28, 20}, {2, 2}}}, 40)), 0);
}

}  // namespace
}  // namespace eaglemine::testing
