#include <algorithm>
#include <string>
#include <string_view>

#include "core/explain/traits.hpp"

namespace eaglemine {
namespace {

/// The most bytes of a prefix or suffix.
constexpr std::size_t max_affix = 60;
/// A cluster's sorted texts are probed at this many places. What a quarter of them share, which
/// is the least that counts, cannot fall between two.
constexpr std::size_t probes = 8;

using Texts = std::vector<std::string_view>;

/// Reads texts from their start or their end.
template <bool from_end>
struct Side {
  static std::string_view affix(std::string_view text, std::size_t size) {
    return from_end ? text.substr(text.size() - std::min(size, text.size())) : text.substr(0, size);
  }

  /// Whether an affix of `size` bytes holds whole UTF-8 characters.
  static bool is_whole(std::string_view text, std::size_t size) {
    return size == text.size() || (text[from_end ? text.size() - size : size] & 0xc0) != 0x80;
  }

  bool operator()(std::string_view a, std::string_view b) const {
    return from_end ? std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend())
                    : a < b;
  }

  static Texts sorted(const TextColumn& texts, const RowList& rows) {
    Texts list(rows.size());
    std::ranges::transform(rows, list.begin(), [&](std::size_t row) { return texts[row]; });
    std::ranges::sort(list, Side());
    return list;
  }

  static std::size_t count_equal(const Texts& list, std::string_view text) {
    return std::ranges::equal_range(list, text, Side()).size();
  }

  static std::size_t count_sharing(const Texts& list, std::string_view shared) {
    const auto cut = [&](std::string_view text) { return affix(text, shared.size()); };
    return std::ranges::equal_range(list, shared, Side(), cut).size();
  }

  /// Of affixes that select the same rows, the longest is the most telling ("promo_", not "p"),
  /// short of the digits that count the rows ("promo_00"). The first of equals wins the contest.
  static std::size_t offer_affixes(TraitContest& contest, const Texts& own, const Texts& main,
                                   std::string_view text) {
    const std::size_t longest = std::min(text.size(), max_affix);
    for (const bool inside_number : {false, true}) {
      for (std::size_t size = longest; size > 0; --size) {
        const std::string_view shared = affix(text, size);
        const char edge = from_end ? shared.front() : shared.back();
        if (!is_whole(text, size) || (edge >= '0' && edge <= '9') != inside_number) {
          continue;
        }
        if (Trait* trait = contest.offer(from_end ? TraitKind::suffix : TraitKind::prefix,
                                         count_sharing(own, shared), count_sharing(main, shared))) {
          trait->text = shared;
        }
      }
    }
    return longest;
  }
};

using Start = Side<false>;
using End = Side<true>;

std::string_view probe(const Texts& list, std::size_t place) {
  return list[((2 * place) + 1) * list.size() / (2 * probes)];
}

}  // namespace

Traits text_traits(const TextColumn& texts, std::span<const RowList> members, int columns) {
  Traits traits(members.size());
  const Texts main_starts = Start::sorted(texts, members[main_cluster]);
  const Texts main_ends = End::sorted(texts, members[main_cluster]);
  for (std::size_t cluster = 1; cluster < members.size(); ++cluster) {
    if (members[cluster].empty()) {
      continue;
    }
    const Texts starts = Start::sorted(texts, members[cluster]);
    const Texts ends = End::sorted(texts, members[cluster]);
    TraitContest contest(starts.size(), main_starts.size());
    std::size_t tries = probes;
    for (std::size_t place = 0; place < probes; ++place) {
      const std::string_view text = probe(starts, place);
      if (Trait* trait = contest.offer(text.empty() ? TraitKind::missing : TraitKind::value,
                                       Start::count_equal(starts, text),
                                       Start::count_equal(main_starts, text))) {
        trait->text = text;
      }
    }
    for (std::size_t place = 0; place < probes; ++place) {
      tries += Start::offer_affixes(contest, starts, main_starts, probe(starts, place));
    }
    for (std::size_t place = 0; place < probes; ++place) {
      tries += End::offer_affixes(contest, ends, main_ends, probe(ends, place));
    }
    traits[cluster] = contest.winner(static_cast<double>(tries * (members.size() - 1)) * columns);
  }
  return traits;
}

}  // namespace eaglemine
