#include "core/baselines/sting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace eaglemine {
namespace {

constexpr double pi = std::numbers::pi;
constexpr std::array<double, max_features> ball_volumes{2, pi, 4 * pi / 3, pi* pi / 2,
                                                        8 * pi* pi / 15};

/// Interleaves the coordinates' bits. Dropping the last F of them gives the parent's code.
std::uint64_t morton_code(const Cell& cell, int features) {
  std::uint64_t code = 0;
  for (int bit = std::bit_width(unsigned{max_axis_bins - 1}) - 1; bit >= 0; --bit) {
    for (int axis = 0; axis < features; ++axis) code = (code << 1) | ((cell[axis] >> bit) & 1);
  }
  return code;
}

}  // namespace

double sting_density(double min_points, int features) {
  return (min_points + 1) / ball_volumes[features - 1];
}

Sting::Sting(const Histogram& histogram) : grid_(histogram), regions_(grid_, false) {
  std::vector<std::pair<std::uint64_t, BinIndex>> bottom;
  bottom.reserve(histogram.size());
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    bottom.emplace_back(morton_code(histogram.cell(bin), histogram.features()), bin);
  }
  std::ranges::sort(bottom);
  std::vector<std::uint64_t> codes;
  for (const auto& [code, bin] : bottom) {
    codes.push_back(code);
    nodes_.push_back({.peak = histogram.counts[bin], .bin = bin});
  }
  while (codes.size() > 1) {
    int child = static_cast<int>(nodes_.size() - codes.size());
    std::vector<std::uint64_t> parents;
    for (const std::uint64_t code : codes) {
      if (parents.empty() || parents.back() != code >> histogram.features()) {
        parents.push_back(code >> histogram.features());
        nodes_.push_back({.first_child = child});
      }
      nodes_.back().peak = std::max(nodes_.back().peak, nodes_[child].peak);
      nodes_.back().end_child = ++child;
    }
    codes = std::move(parents);
  }
  frontier_ = {static_cast<int>(nodes_.size()) - 1};
}

double Sting::highest_min_points() const {
  return std::floor(nodes_.back().peak * ball_volumes[grid_.features() - 1]) - 1;
}

std::vector<Bins> Sting::lower_to(double min_points) {
  const double density = sting_density(min_points, grid_.features());
  for (std::vector<int> open = std::exchange(frontier_, {}); !open.empty();) {
    const int index = open.back();
    open.pop_back();
    const Node& node = nodes_[index];
    if (node.peak < density) {
      frontier_.push_back(index);
    } else if (node.bin != no_bin) {
      regions_.add(node.bin);
    } else {
      for (int child = node.first_child; child < node.end_child; ++child) open.push_back(child);
    }
  }
  return regions_.list();
}

}  // namespace eaglemine
