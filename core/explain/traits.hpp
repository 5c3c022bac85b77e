#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/explain/explanation.hpp"
#include "core/explain/members.hpp"
#include "core/table/text_column.hpp"

namespace eaglemine {

/// Per cluster, the trait that best tells it from the main cluster, which is `members[0]`.
using Traits = std::vector<std::optional<Trait>>;

/// The odds that a column unrelated to the clusters gives any trait in a whole analysis.
inline constexpr double trait_significance = 0.01;

/// A range of numbers, or being empty. `columns` is how many columns are searched in all.
[[nodiscard]] Traits number_traits(std::span<const double> values, std::span<const RowList> members,
                                   int columns);

/// A whole value, a prefix or a suffix, or being empty.
[[nodiscard]] Traits text_traits(const TextColumn& texts, std::span<const RowList> members,
                                 int columns);

/// Keeps the best of the traits that are tried for one cluster in one column.
///
/// With k of n rows against l of m, the evidence is the log-likelihood ratio of two binomials
/// against one, which chance takes above x with odds of about e^-x. The best trait must beat
/// ln(tries / significance), where `tries` counts all that could be tried in the whole analysis.
class TraitContest {
 public:
  TraitContest(std::size_t rows, std::size_t main_rows) : rows_(rows), main_rows_(main_rows) {}

  /// Returns the trait to fill in if it is now the best, else null.
  Trait* offer(TraitKind kind, std::size_t hits, std::size_t main_hits);

  [[nodiscard]] std::optional<Trait> winner(double tries) const;

 private:
  double rows_;
  double main_rows_;
  Trait best_;
};

}  // namespace eaglemine
