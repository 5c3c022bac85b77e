#include "core/histogram/original_axes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace eaglemine {
namespace {

bool is_degree(const Distribution& runs) {
  return runs.back().high < 1e15 && std::ranges::all_of(
                                        runs,
                                        [](const Run& run) {
                                          return run.low == std::floor(run.low) &&
                                                 run.high == std::floor(run.high);
                                        });
}

Axis log_axis(std::vector<double> edges) {
  Axis axis;
  axis.scale = Scale::log;
  axis.widths.assign(edges.size() - 1, 1);
  axis.edges = std::move(edges);
  return axis;
}

/// 1, 2, ..., 10, then floor(10^(1 + k/20)), with no bin narrower than the one before.
Axis degree_axis(double highest) {
  std::vector<double> edges{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
  for (int k = 1; edges.back() <= highest; ++k) {
    const double last_width = edges.back() - edges[edges.size() - 2];
    edges.push_back(std::max(std::floor(std::pow(10, 1 + (k / 20.0))), edges.back() + last_width));
  }
  Axis axis = log_axis(std::move(edges));
  axis.step = 1;
  axis.is_degree = true;
  return axis;
}

Axis even_log_axis(double lowest, double highest, int bins) {
  if (lowest == highest) return log_axis({lowest / 2, std::nextafter(highest, HUGE_VAL)});
  std::vector<double> edges{lowest};
  for (int k = 1; k <= bins; ++k) {
    const double exponent = std::lerp(std::log10(lowest), std::log10(highest), 1.0 * k / bins);
    const double edge = k == bins ? highest : std::pow(10, exponent);
    if (edge > edges.back()) edges.push_back(edge);
  }
  return log_axis(std::move(edges));
}

}  // namespace

std::vector<Axis> original_axes(std::span<const Distribution> columns, int bins, int most_bins) {
  const auto degree = std::ranges::find_if(columns, is_degree);
  const bool has_degree = degree != columns.end();
  const Axis degrees = has_degree ? degree_axis(degree->back().high) : Axis{};
  if (bins == 0) bins = std::min(has_degree ? (degrees.size() + 10) / 10 * 10 : 80, most_bins);
  std::vector<Axis> axes;
  for (auto column = columns.begin(); column != columns.end(); ++column) {
    axes.push_back(
        column == degree ? degrees : even_log_axis(column->front().low, column->back().high, bins));
  }
  return axes;
}

}  // namespace eaglemine
