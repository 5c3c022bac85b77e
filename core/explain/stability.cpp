#include "core/explain/stability.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis.hpp"
#include "core/error.hpp"

namespace eaglemine {
namespace {

constexpr double min_surviving_overlap = 0.5;

/// The value of `Settings::bins` that would give about the bins of `histogram`.
int bins_in_use(const Histogram& histogram, const Settings& settings) {
  if (settings.bins > 0) {
    return settings.bins;
  }
  return settings.binning == Binning::original
             ? std::ranges::max(histogram.axes, {}, &Axis::size).size()
             : automatic_bins(total_rows(histogram), histogram.features());
}

}  // namespace

std::optional<std::vector<Rerun>> rerun(const View& view, const Binned& binned,
                                        std::span<const ClusterId> labels, std::size_t clusters,
                                        Settings settings, double factor) {
  settings.bins = static_cast<int>(std::lround(factor * bins_in_use(binned.histogram, settings)));
  Binned other;
  Result result;
  try {
    std::vector<Axis> axes = choose_axes(view, settings);
    if (std::ranges::equal(axes, binned.histogram.axes, {}, &Axis::edges, &Axis::edges)) {
      return std::nullopt;
    }
    other = count_rows(view, std::move(axes), settings);
    result = analyse(other.histogram, settings);
  } catch (const InputError&) {
    // The bins in use are already the most or the fewest allowed.
    return std::nullopt;
  }

  const std::size_t others = result.clusters.size();
  std::vector<double> rows(clusters);
  std::vector<double> shared(clusters * others);
  for (std::size_t row = 0; row < binned.row_bins.size(); ++row) {
    const BinIndex bin = binned.row_bins[row];
    if (bin < 0 || labels[bin] <= main_cluster || other.row_bins[row] < 0) {
      continue;
    }
    const double count = view.counts.empty() ? 1 : view.counts[row];
    rows[labels[bin]] += count;
    if (const ClusterId counterpart = result.labels[other.row_bins[row]]; counterpart >= 0) {
      shared[(labels[bin] * others) + counterpart] += count;
    }
  }
  std::vector<Rerun> reruns(clusters);
  for (std::size_t cluster = 1; cluster < clusters; ++cluster) {
    double overlap = 0;
    // The main cluster is a candidate too: of two like groups, either may come out as the main.
    for (std::size_t counterpart = 0; counterpart < others; ++counterpart) {
      overlap = std::max(overlap, 2 * shared[(cluster * others) + counterpart] /
                                      (rows[cluster] + result.clusters[counterpart].rows));
    }
    reruns[cluster] = {overlap, overlap >= min_surviving_overlap};
  }
  return reruns;
}

}  // namespace eaglemine
