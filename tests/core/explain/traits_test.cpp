#include "core/explain/traits.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <string>

namespace eaglemine {
namespace {

constexpr int main_rows = 3000;

/// A main cluster, and then `clusters` of `rows` rows each.
std::vector<RowList> members(int clusters, int rows) {
  std::vector<RowList> lists{RowList(main_rows)};
  lists.resize(clusters + 1, RowList(rows));
  std::uint32_t first = 0;
  for (RowList& list : lists) {
    std::iota(list.begin(), list.end(), first);
    first += list.size();
  }
  return lists;
}

/// The trait of one cluster of 100 rows, whose cells `make(is_member, random)` gives.
template <class Make>
std::optional<Trait> trait_of(Make make) {
  std::mt19937 random(3);
  std::vector<double> numbers;
  TextColumn texts;
  constexpr bool is_text = std::is_same_v<decltype(make(true, 0U)), std::string>;
  for (int row = 0; row < main_rows + 100; ++row) {
    if constexpr (is_text) {
      texts.push_back(make(row >= main_rows, random() % 1000));
    } else {
      numbers.push_back(make(row >= main_rows, random() % 1000));
    }
  }
  return (is_text ? text_traits(texts, members(1, 100), 1)
                  : number_traits(numbers, members(1, 100), 1))[1];
}

TEST(NumberTraits, TellHigherLowerNarrowAndMissing) {
  const auto higher = trait_of([](bool in, unsigned n) { return in ? 2000. + n % 2 : n; }).value();
  EXPECT_EQ(higher.kind, TraitKind::higher);
  EXPECT_EQ(higher.low, 2000);
  EXPECT_EQ(higher.high, 2001);
  EXPECT_EQ(higher.share, 1);
  EXPECT_EQ(higher.usual_share, 0);
  EXPECT_NEAR(higher.usual, 500, 40);
  EXPECT_EQ(trait_of([](bool in, unsigned n) { return in ? n / 20. : n; })->kind, TraitKind::lower);

  const auto band = trait_of([](bool in, unsigned n) { return in ? 495. + n % 10 : n; }).value();
  EXPECT_EQ(band.kind, TraitKind::band);
  EXPECT_NEAR(band.usual_share, 0.01, 0.005);
  EXPECT_EQ(trait_of([](bool in, unsigned n) { return in ? NAN : n / 1.; })->kind,
            TraitKind::missing);
}

TEST(TextTraits, FindAPrefixWithoutTheDigitsThatFollowIt) {
  const auto trait = trait_of([](bool in, unsigned n) {
                       return (in && n % 5 != 0 ? "promo_00" : "p") + std::to_string(n);
                     }).value();
  EXPECT_EQ(trait.kind, TraitKind::prefix);
  EXPECT_EQ(trait.text, "promo_");
  EXPECT_NEAR(trait.share, 0.8, 0.1);
  EXPECT_EQ(trait.usual_share, 0);
}

TEST(TextTraits, FindAValueOrASuffix) {
  const auto value = trait_of([](bool in, unsigned n) {
                       return std::string(in || n < 100 ? "Oslo" : "Lima");
                     }).value();
  EXPECT_EQ(value.kind, TraitKind::value);
  EXPECT_EQ(value.text, "Oslo");
  EXPECT_NEAR(value.usual_share, 0.1, 0.02);

  const auto suffix = trait_of([](bool in, unsigned n) {
                        return std::to_string(n) + (in ? "@post.example" : "@mail.example");
                      }).value();
  EXPECT_EQ(suffix.kind, TraitKind::suffix);
  EXPECT_EQ(suffix.text, "@post.example");
}

TEST(TextTraits, NeverCutACharacter) {
  // é and è share their first byte.
  const auto trait = trait_of([](bool in, unsigned n) {
    return (in ? (n % 2 == 0 ? "xé" : "xè") : "y") + std::to_string(n);
  });
  EXPECT_EQ(trait.value().text, "x");
}

TEST(Traits, ColumnsUnrelatedToTheClustersGiveNone) {
  constexpr int columns = 10;
  std::mt19937 random(5);
  int found = 0;
  for (const int rows : {5, 15, 60}) {
    for (int column = 0; column < columns; ++column) {
      std::vector<double> numbers;
      TextColumn texts;
      for (int row = 0; row < main_rows + (40 * rows); ++row) {
        numbers.push_back(static_cast<double>(random() % (3U << column)));
        texts.push_back(std::to_string(random() % (3U << column)));
      }
      for (const Traits& traits : {number_traits(numbers, members(40, rows), 2 * columns),
                                   text_traits(texts, members(40, rows), 2 * columns)}) {
        found += std::ranges::count_if(traits, [](auto& trait) { return trait.has_value(); });
      }
    }
  }
  EXPECT_EQ(found, 0);
}

}  // namespace
}  // namespace eaglemine
