#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/sql/queries.hpp"

namespace eaglemine {
namespace {

const Axis thirds{.scale = Scale::log,
                  .edges = {-1e-300, 1. / 3, 2, 7e22},
                  .widths = {1, 0.1 + 0.2, 3},
                  .breaks = {2},
                  .step = 0.1,
                  .is_degree = true};

TEST(Dialect, NamesStayNames) {
  EXPECT_EQ(quote_name(Dialect::duckdb, "a\"b`c"), "\"a\"\"b`c\"");
  EXPECT_EQ(quote_name(Dialect::spark, "a\"b`c"), "`a\"b``c`");
  EXPECT_EQ(quote_table(Dialect::spark, "shop.\"my.\"\"table\""), "`shop`.`my.\"table`");
  EXPECT_EQ(quote_table(Dialect::duckdb, "t; DROP TABLE t"), "\"t; DROP TABLE t\"");
  for (const char* name : {"", "a..b", "\"a"}) {
    EXPECT_THROW(std::ignore = quote_table(Dialect::duckdb, name), InputError) << name;
  }
}

TEST(Dialect, NumbersAreNeverDecimals) {
  EXPECT_EQ(sql_number(-48), "-48");
  EXPECT_EQ(sql_number(0.1), "0.1e0");
  EXPECT_EQ(sql_number(1.5e-300), "1.5e-300");
}

TEST(CountsLayout, ComesBackExactlyOrNotAtAll) {
  const CountsLayout layout{.axes = {thirds, {.edges = {0, 1}, .widths = {1}}},
                            .features = {"größe, 'in' %&", "y"},
                            .weight = "w",
                            .ranges = {std::nullopt, Range{-1, 0.3}},
                            .binning = Binning::original};
  const std::string text = write_layout(layout);
  EXPECT_EQ(text.find_first_of(" ,;|'\"\\"), std::string::npos);
  const CountsLayout read = read_layout(text);
  EXPECT_EQ(read.features, layout.features);
  EXPECT_EQ(read.axes[0].edges, thirds.edges);
  EXPECT_EQ(read.axes[0].widths, thirds.widths);
  EXPECT_EQ(write_layout(read), text);
  for (std::size_t size = 0; size < text.size(); ++size) {
    EXPECT_THROW(std::ignore = read_layout(text.substr(0, size)), InputError) << size;
  }
}

TEST(BinsCondition, JoinsNeighboursAndStopsAtOtherBins) {
  const Axis axis{.edges = {0, 1, 2, 3, 4, 5, 6, 7}};
  const Histogram histogram{.axes = {axis}, .cells = {1, 3, 4, 6}, .counts = {1, 1, 1, 1}};
  const CountsLayout layout{.features = {"x"}};
  EXPECT_EQ(bins_condition(Dialect::spark, layout, histogram, Bins{0, 1, 3}),
            "((TRY_CAST(`x` AS DOUBLE) >= 1 AND TRY_CAST(`x` AS DOUBLE) < 4)\n"
            "  OR (TRY_CAST(`x` AS DOUBLE) >= 6 AND "
            "TRY_CAST(`x` AS DOUBLE) < CAST('Infinity' AS DOUBLE)))");
  EXPECT_EQ(bins_condition(Dialect::spark, layout, histogram, {}), "FALSE");
}

}  // namespace
}  // namespace eaglemine
