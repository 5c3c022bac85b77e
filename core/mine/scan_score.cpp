#include "core/mine/scan_score.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/error.hpp"

namespace eaglemine {
namespace {

/// What a group that one feature alone explains keeps of its evidence.
constexpr double stripe_share = 0.02;
/// A group counts most at this share of the rows or, in a small table, at this many.
constexpr double micro_share = 0.01;
constexpr double micro_rows = 300;
/// The groups that a person takes in at a glance. More make the view cluttered.
constexpr std::size_t glance = 3;
/// Below this entropy of one feature given the other, in nats, the second adds little.
constexpr double own_entropy = 1.2;

double excess_evidence(double seen, double expected) {
  expected = std::max(expected, 1.0);
  return seen > expected ? (seen * std::log(seen / expected)) - (seen - expected) : 0;
}

double entropy(std::span<const double> counts, double total) {
  double sum = 0;
  for (const double count : counts) {
    sum -= count > 0 ? count * std::log(count / total) : 0;
  }
  return sum / total;
}

class Scorer {
 public:
  explicit Scorer(const Histogram& histogram)
      : histogram_(histogram), rows_(total_rows(histogram)) {
    if (histogram.features() != 2) {
      throw InputError("Only views of two features can be ranked.");
    }
    for (int axis = 0; axis < 2; ++axis) {
      margins_[axis].resize(histogram.axes[axis].size());
      for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
        margins_[axis][histogram.cell(bin)[axis]] += histogram.counts[bin];
      }
    }
  }

  /// `evidence` is the group's against its surroundings.
  void add(const Bins& bins, double evidence) {
    double seen = 0;
    double independent = 0;
    for (const BinIndex bin : bins) {
      const Cell cell = histogram_.cell(bin);
      seen += histogram_.counts[bin];
      independent += margins_[0][cell[0]] * margins_[1][cell[1]] / rows_;
    }
    const double joint = std::min(evidence, excess_evidence(seen, independent));
    const double size = seen / std::max(micro_rows, micro_share * rows_);
    values_.push_back((joint + (stripe_share * (evidence - joint))) / (1 + (size * size)));
  }

  double score() {
    std::ranges::sort(values_, std::greater());
    double sum = 0;
    for (std::size_t rank = 0; rank < std::min(values_.size(), glance); ++rank) {
      sum += values_[rank] / static_cast<double>(rank + 1);
    }
    const double clutter = static_cast<double>(std::max(values_.size(), glance)) / glance;
    const double freedom = entropy(histogram_.counts, rows_) -
                           std::max(entropy(margins_[0], rows_), entropy(margins_[1], rows_));
    return sum / clutter * std::pow(std::clamp(freedom / own_entropy, 0.05, 1.0), 3);
  }

 private:
  const Histogram& histogram_;
  double rows_;
  std::array<std::vector<double>, 2> margins_;
  std::vector<double> values_;
};

}  // namespace

double tree_score(const Histogram& histogram, const IslandTree& pruned) {
  Scorer scorer(histogram);
  // The main island is reached from the root by always taking the peak with the most rows.
  std::vector<IslandId> main_path{root_island};
  for (bool went_on = true; went_on;) {
    const Island* largest = nullptr;
    for (const Island& island : pruned) {
      if (island.parent == main_path.back() && !island.is_shoulder &&
          (largest == nullptr || island.rows > largest->rows)) {
        largest = &island;
      }
    }
    went_on = largest != nullptr;
    if (went_on) {
      main_path.push_back(largest->id);
    }
  }
  for (const Island& island : pruned) {
    if (std::ranges::find(main_path, island.id) == main_path.end()) {
      scorer.add(island.bins, island.evidence);
    }
  }
  return scorer.score();
}

double cluster_score(const Histogram& histogram, std::span<const Cluster> clusters) {
  Scorer scorer(histogram);
  for (const Cluster& cluster : clusters) {
    if (cluster.id != main_cluster) {
      scorer.add(cluster.bins, excess_evidence(cluster.rows, cluster.expected_rows));
    }
  }
  return scorer.score();
}

}  // namespace eaglemine
