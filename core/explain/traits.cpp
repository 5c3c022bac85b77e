#include "core/explain/traits.hpp"

#include <algorithm>
#include <cmath>

namespace eaglemine {
namespace {

/// A trait must be at least this many times as common in the cluster, and this much more common,
/// or in a large cluster every slight lean would count.
constexpr double min_ratio = 2;
constexpr double min_difference = 0.25;

double log_likelihood(double hits, double rows) {
  const auto term = [&](double part) { return part > 0 ? part * std::log(part / rows) : 0; };
  return term(hits) + term(rows - hits);
}

}  // namespace

Trait* TraitContest::offer(TraitKind kind, std::size_t hits, std::size_t main_hits) {
  const auto inside = static_cast<double>(hits);
  const auto outside = static_cast<double>(main_hits);
  const double share = inside / rows_;
  const double usual_share = outside / main_rows_;
  if (!(share >= min_ratio * usual_share && share - usual_share >= min_difference)) {
    return nullptr;
  }
  const double evidence = log_likelihood(inside, rows_) + log_likelihood(outside, main_rows_) -
                          log_likelihood(inside + outside, rows_ + main_rows_);
  if (evidence <= best_.evidence) {
    return nullptr;
  }
  best_ = {.kind = kind, .share = share, .usual_share = usual_share, .evidence = evidence};
  return &best_;
}

std::optional<Trait> TraitContest::winner(double tries) const {
  return best_.evidence >= std::log(std::max(1.0, tries) / trait_significance)
             ? std::optional(best_)
             : std::nullopt;
}

}  // namespace eaglemine
