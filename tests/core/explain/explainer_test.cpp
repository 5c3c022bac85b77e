#include "core/explain/explainer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "core/explain/placement.hpp"
#include "core/explain/sentences.hpp"
#include "core/explain/stability.hpp"

namespace eaglemine {
namespace {

using testing::ElementsAre;

Axis unit_axis(int bins) {
  Axis axis{.widths = std::vector<double>(bins, 1), .step = 1};
  for (int edge = 0; edge <= bins; ++edge) {
    axis.edges.push_back(edge - 0.5);
  }
  return axis;
}

TEST(Explain, CountsPreCountedRowsAndWordsThem) {
  Table table(4);
  TextColumn cities;
  for (const char* city : {"Lima", "Lima", "Oslo", "Oslo"}) {
    cities.push_back(city);
  }
  const int city = table.add_text("city", cities);
  const std::vector<double> x{1, 2, 1, 2};
  const std::vector<double> y{2, 2, 8, 8};
  const std::vector<double> counts{3e6, 1e6, 1000, 200};
  const View view{.features = {{"x", x}, {"y", y}}, .counts = counts};
  const Binned binned = count_rows(view, {unit_axis(3), unit_axis(9)}, {});

  const auto explanations = explain(table, view, binned, {{0, 1, 0, 1}, {0, 3.2}}, {},
                                    {.columns = {city}, .stability = false});
  EXPECT_EQ(explanations[0].summary, "4,000,000 rows that set the standard for what is ordinary.");
  EXPECT_EQ(explanations[1].summary, "1,200 rows where 3 are expected.");
  EXPECT_EQ(explanations[1].ranges[0].median, 1);
  EXPECT_THAT(
      explanations[1].reasons,
      ElementsAre(
          "They have x from 1 to 2 and y = 8.",
          "They have 4× higher y than ordinary rows of similar x: typically 8 against about 2.",
          "All have city “Oslo”, against under 0.1% of ordinary rows."));
}

TEST(Sentences, KeepTheDigitsThatTellARangeAndNeverRoundMostToAll) {
  Explanation explanation{
      .cluster = 1,
      .rows = 15,
      .ranges = {{"latitude", 59.91273, 59.913, 59.91391}, {"debt", -1234567.8, 0, 1.5e-7}},
      .traits = {{.column = "name",
                  .kind = TraitKind::prefix,
                  .text = "a\nb",
                  .share = 0.998,
                  .usual_share = 0.004}},
      .coarser = Rerun{0.9, true},
      .finer = Rerun{0.1, false}};
  write_sentences(explanation);
  EXPECT_EQ(explanation.summary, "15 rows where none is expected.");
  EXPECT_THAT(
      explanation.reasons,
      ElementsAre(
          "They have latitude from 59.91273 to 59.91391 and debt from -1,234,568 to 1.5e-07.",
          "99% have name starting with “a b”, against 0.4% of ordinary rows.",
          "It is also found with coarser bins, but not with finer ones."));
}

TEST(Sentences, SayThatRowsMayLieBeyondAnOuterBinOfCounts) {
  const std::vector<Axis> axes(3, {.edges = {1, 2, 3, 4}, .widths = {1, 1, 1}});
  Explanation explanation{
      .ranges = {{"a", 1.5, 1.5, 2.5}, {"b", 2.5, 2.5, 2.5}, {"c", 2.5, 3.5, 3.5}}};
  widen_to_bins(explanation.ranges, axes);
  write_sentences(explanation);
  EXPECT_THAT(explanation.reasons,
              ElementsAre("They have a from 1 to 3 (or less), b from 2 to 3 and "
                          "c from 2 to 4 (or more)."));
}

TEST(Rerun, AGroupApartSurvivesAndASliceOfTheBulkDoesNot) {
  std::mt19937 random(2);
  const auto bell = [&] { return (random() % 1000 + random() % 1000 + random() % 1000) / 301.; };
  std::vector<double> x;
  std::vector<double> y;
  for (int row = 0; row < 5000; ++row) {
    x.push_back(row < 100 ? 14 + (bell() / 20) : bell());
    y.push_back(row < 100 ? 14 + (bell() / 20) : bell());
  }
  const View view{.features = {{"x", x}, {"y", y}}};
  const Binned binned = count_rows(view, choose_axes(view, {}), {});
  std::vector<ClusterId> labels(binned.histogram.size());
  for (std::size_t row = 0; row < x.size(); ++row) {
    labels[binned.row_bins[row]] = row < 100 ? 1 : std::abs(x[row] - 5) < 0.1 ? 2 : 0;
  }
  for (const double factor : {1 / rerun_factor, rerun_factor}) {
    const auto reruns = rerun(view, binned, labels, 3, {}, factor).value();
    EXPECT_GT(reruns[1].overlap, 0.9);
    EXPECT_TRUE(reruns[1].survives);
    EXPECT_FALSE(reruns[2].survives);
  }
}

}  // namespace
}  // namespace eaglemine
