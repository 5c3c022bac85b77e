#include "core/rows/sorted_rows.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <string>

#include "tests/core/rows/example.hpp"

namespace eaglemine {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<RowIndex> in_order(const RowOrder& order) {
  const Example example;
  return SortedRows(example.rows, {}, order).page(0, 100);
}

TEST(SortedRows, PutsRowsWithoutAValueLastAndKeepsTiesInOrder) {
  EXPECT_THAT(in_order({.by = SortKey::score}), ElementsAre(0, 4, 3, 1, 2));
  EXPECT_THAT(in_order({.by = SortKey::score, .descending = true}), ElementsAre(1, 3, 0, 4, 2));
  EXPECT_THAT(in_order({.by = SortKey::cluster}), ElementsAre(3, 0, 4, 1, 2));
  EXPECT_THAT(in_order({.by = SortKey::column, .column = 1}), ElementsAre(3, 0, 4, 1, 2));
  EXPECT_THAT(in_order({.by = SortKey::id}), ElementsAre(2, 1, 3, 0, 4));
  EXPECT_THAT(in_order({.descending = true}), ElementsAre(4, 3, 2, 1, 0));
}

TEST(SortedRows, PagesEndWithTheSelection) {
  const Example example;
  SortedRows main(example.rows, {.kind = SelectionKind::cluster, .id = 0}, {});
  EXPECT_EQ(main.size(), 2);
  EXPECT_THAT(main.page(1, SIZE_MAX), ElementsAre(4));
  EXPECT_THAT(main.page(7, 10), IsEmpty());
  EXPECT_THAT(SortedRows(example.rows, {.kind = SelectionKind::bins}, {}).page(0, 10), IsEmpty());
}

template <class Value>
void expect_pages_of_a_stable_sort(const LabelledRows& rows, RowOrder order,
                                   const std::vector<Value>& values) {
  for (const bool descending : {false, true}) {
    std::vector<RowIndex> sorted(values.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, [&](RowIndex a, RowIndex b) {
      return descending ? values[b] < values[a] : values[a] < values[b];
    });
    order.descending = descending;
    SortedRows pages(rows, {}, order);
    for (const std::size_t offset : {50, 3996, 9950, 0, 15000, 4990, 9950, 19900}) {
      EXPECT_THAT(pages.page(offset, 100), testing::ElementsAreArray(&sorted[offset], 100));
    }
  }
}

TEST(SortedRows, PagesInAnyOrderEqualThoseOfAFullSort) {
  std::mt19937 random(1);
  std::vector<double> numbers;
  std::vector<std::string> names;
  TextColumn text;
  for (int row = 0; row < 20000; ++row) {
    numbers.push_back((static_cast<double>(random() % 2000) - 1000) / 8);
    names.push_back("user-" + std::to_string(random() % 3) + "-of-the-same-shop-" +
                    std::to_string(random() % 900));
    text.push_back(names.back());
  }
  Table table(numbers.size());
  const int id = table.add_text("name", std::move(text));
  const int size = table.add_numbers("size", numbers);
  const std::vector<BinIndex> row_bins(numbers.size(), 0);
  const LabelledRows rows{
      .table = &table, .id_column = id, .row_bins = row_bins, .labels = {0}, .scores = {0}};

  expect_pages_of_a_stable_sort(rows, {.by = SortKey::column, .column = size}, numbers);
  expect_pages_of_a_stable_sort(rows, {.by = SortKey::id}, names);
  expect_pages_of_a_stable_sort(rows, {.by = SortKey::score}, row_bins);
}

}  // namespace
}  // namespace eaglemine
