#include <algorithm>
#include <array>
#include <cmath>

#include "core/explain/traits.hpp"

namespace eaglemine {
namespace {

/// The shares of a cluster's values that a range is made to hold.
constexpr std::array range_shares{1.0, 0.9, 0.75, 0.5};
/// How many places are tried for each.
constexpr std::size_t range_places = 32;

std::vector<double> sorted_values(std::span<const double> values, const RowList& rows) {
  std::vector<double> sorted;
  sorted.reserve(rows.size());
  for (const auto row : rows) {
    if (std::isfinite(values[row])) {
      sorted.push_back(values[row]);
    }
  }
  std::ranges::sort(sorted);
  return sorted;
}

std::size_t count_between(const std::vector<double>& sorted, double low, double high) {
  return std::ranges::upper_bound(sorted, high) - std::ranges::lower_bound(sorted, low);
}

void offer_ranges(TraitContest& contest, const std::vector<double>& own,
                  const std::vector<double>& main) {
  const double usual = main[main.size() / 2];
  const double usual_low = main[main.size() / 4];
  const double usual_high = main[main.size() * 3 / 4];
  for (const double share : range_shares) {
    const auto held = static_cast<std::size_t>(std::ceil(share * static_cast<double>(own.size())));
    const std::size_t spare = own.size() - held;
    for (std::size_t place = 0; place <= range_places; ++place) {
      const double low = own[spare * place / range_places];
      const double high = own[(spare * place / range_places) + held - 1];
      const TraitKind kind = low > usual && high > usual_high  ? TraitKind::higher
                             : high < usual && low < usual_low ? TraitKind::lower
                                                               : TraitKind::band;
      if (Trait* trait =
              contest.offer(kind, count_between(own, low, high), count_between(main, low, high))) {
        trait->low = low;
        trait->high = high;
        trait->usual = usual;
      }
    }
  }
}

}  // namespace

Traits number_traits(std::span<const double> values, std::span<const RowList> members,
                     int columns) {
  Traits traits(members.size());
  const RowList& main_rows = members[main_cluster];
  const std::vector<double> main = sorted_values(values, main_rows);
  for (std::size_t cluster = 1; cluster < members.size(); ++cluster) {
    const RowList& rows = members[cluster];
    const std::vector<double> own = sorted_values(values, rows);
    TraitContest contest(rows.size(), main_rows.size());
    contest.offer(TraitKind::missing, rows.size() - own.size(), main_rows.size() - main.size());
    if (!own.empty() && !main.empty()) {
      offer_ranges(contest, own, main);
    }
    // Both ends of a range are free to follow the cluster's own values.
    const auto ranges = static_cast<double>(rows.size() * range_shares.size());
    traits[cluster] = contest.winner(ranges * columns * static_cast<double>(members.size() - 1));
  }
  return traits;
}

}  // namespace eaglemine
