#include "core/mine/label.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/mine/basins.hpp"
#include "core/mine/claim.hpp"
#include "core/model/density.hpp"
#include "core/model/fit.hpp"

namespace eaglemine {
namespace {

/// Per bin, the index of its group.
using Owners = std::vector<int>;
constexpr int no_owner = no_basin;

/// On fewer bins a second Gaussian can hardly save the bits that it costs.
constexpr int least_bins_for_mixture = 150;

std::vector<Density> densities_of(const Histogram& histogram, std::span<const Group> groups) {
  std::vector<Density> densities;
  densities.reserve(groups.size());
  for (const Group& group : groups) densities.emplace_back(histogram, group.model);
  return densities;
}

std::vector<Cluster> clusters_of(std::span<const Group> groups, const Owners& owners) {
  std::vector<Cluster> clusters(groups.size());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    clusters[group].islands = groups[group].islands;
    clusters[group].model = groups[group].model;
  }
  for (BinIndex bin = 0; bin < std::ssize(owners); ++bin) {
    if (owners[bin] != no_owner) clusters[owners[bin]].bins.push_back(bin);
  }
  return clusters;
}

/// The main cluster stays, even with no bins, as the one that others are measured against.
void drop_empty(std::vector<Cluster>& clusters) {
  const auto is_empty = [](const Cluster& cluster) { return cluster.bins.empty(); };
  clusters.erase(std::remove_if(clusters.begin() + 1, clusters.end(), is_empty), clusters.end());
}

/// A guest is small beside the main group, and lies on another's land.
std::vector<bool> find_guests(const Grid& grid, std::span<const double> heights,
                              std::span<const Group> groups) {
  std::vector<bool> is_guest(groups.size());
  if (groups.size() == 1) return is_guest;
  const Bins none;
  std::vector<const Bins*> seeds;
  for (const Group& group : groups) seeds.push_back(group.is_shoulder ? &none : &group.core);
  const Owners basins = basins_of(grid, heights, seeds);
  double main_rows = 0;
  for (std::size_t bin = 0; bin < basins.size(); ++bin) {
    if (basins[bin] == 0) main_rows += grid.histogram().counts[bin];
  }
  for (std::size_t group = 1; group < groups.size(); ++group) {
    is_guest[group] = groups[group].is_shoulder ||
                      rows_in(grid.histogram(), groups[group].core) < 0.1 * main_rows;
  }
  return is_guest;
}

/// Gives every bin to a group that is no guest: by its basin, or else by the likeliest model.
Owners share_land(const Grid& grid, std::span<const double> heights, std::span<const Group> groups,
                  const std::vector<bool>& is_guest) {
  std::vector<int> hosts;
  const Bins none;
  std::vector<const Bins*> seeds;
  for (int group = 0; group < std::ssize(groups); ++group) {
    seeds.push_back(is_guest[group] ? &none : &groups[group].core);
    if (!is_guest[group]) hosts.push_back(group);
  }
  Owners owners(heights.size(), 0);
  if (hosts.size() == 1) return owners;
  owners = basins_of(grid, heights, seeds);
  const std::vector<Density> densities = densities_of(grid.histogram(), groups);
  for (BinIndex bin = 0; bin < std::ssize(owners); ++bin) {
    if (owners[bin] != no_owner) continue;
    const Cell cell = grid.histogram().cell(bin);
    double best = -HUGE_VAL;
    for (const int host : hosts) {
      const double log_rows =
          std::log(groups[host].model.total) + densities[host].log_probability(cell);
      if (log_rows > best || owners[bin] == no_owner) {
        best = log_rows;
        owners[bin] = host;
      }
    }
  }
  return owners;
}

/// The rows in and around a bin, counted only as far as needed to tell if they reach `enough`.
double company_of(const Grid& grid, BinIndex bin, double enough) {
  const double own = grid.histogram().counts[bin];
  if (own >= enough) return own;
  const Cell cell = grid.histogram().cell(bin);
  return grid.rows(grid.around({cell, cell}, grid.features() <= 2 ? 2 : 1));
}

/// Fits each cluster to its own rows. Under a guest, the backdrop's rows are the host's.
void refit(Labelled& labelled, const Histogram& histogram, const Owners& hosts,
           const Owners& owners, const std::vector<double>& company, const Settings& settings) {
  std::vector<Bins> bins(labelled.clusters.size());
  std::vector<std::vector<double>> weights(labelled.clusters.size());
  const auto add = [&](int group, BinIndex bin, double rows) {
    bins[group].push_back(bin);
    weights[group].push_back(settings.weighting == Weighting::rows ? rows : std::log2(1 + rows));
  };
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    const double count = histogram.counts[bin];
    if (owners[bin] != hosts[bin]) {
      add(hosts[bin], bin, labelled.backdrop[bin]);
      add(owners[bin], bin, std::max(count - labelled.backdrop[bin], 0.1));
    } else if (company[bin] > 2) {
      // A few far rows would stretch the model until it expected them.
      add(hosts[bin], bin, count);
    }
  }
  FitRule rule = fit_rule(histogram, settings);
  for (std::size_t group = 0; group < bins.size(); ++group) {
    if (bins[group].empty()) continue;
    rule.choose_components = group == 0 || std::ssize(bins[group]) >= least_bins_for_mixture;
    rule.components = rule.choose_components ? settings.max_components : 1;
    labelled.clusters[group].model = fit_model(histogram, bins[group], weights[group], rule);
  }
}

void drop_outliers(Cluster& cluster, const Histogram& histogram, const std::vector<double>& company,
                   double enough, const Settings& settings) {
  // With many features nearly every bin is lonely, so an outlier must also lie in the model's outer
  // 0.3%. There a Gaussian has fallen from its peak by half this quantile of chi-squared.
  constexpr std::array<double, max_features> outer_fall{4.4, 5.8, 7.0, 8.0, 9.0};
  const Density density(histogram, cluster.model);
  const auto expected = [&](BinIndex bin) { return density.expected_rows(histogram.cell(bin)); };
  double peak = 0;
  for (const BinIndex bin : cluster.bins) peak = std::max(peak, expected(bin));
  const double least =
      std::min(settings.outlier_rows, peak * std::exp(-outer_fall.at(histogram.features() - 1)));
  std::erase_if(cluster.bins,
                [&](BinIndex bin) { return company[bin] < enough && expected(bin) < least; });
}

}  // namespace

Labelled label_by_probability(const Histogram& histogram, std::span<const Group> groups,
                              const Settings& settings) {
  const std::vector<Density> densities = densities_of(histogram, groups);
  Owners owners(histogram.size(), no_owner);
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    double best = std::log(settings.outlier_probability);
    for (int group = 0; group < std::ssize(groups); ++group) {
      const double log_probability = densities[group].log_probability(histogram.cell(bin));
      if (log_probability > best) {
        best = log_probability;
        owners[bin] = group;
      }
    }
  }
  Labelled labelled{clusters_of(groups, owners), std::vector<double>(owners.size(), -1)};
  drop_empty(labelled.clusters);
  return labelled;
}

Labelled label_by_rows(const Grid& grid, std::span<const double> heights,
                       std::span<const Group> groups, const Settings& settings) {
  const Histogram& histogram = grid.histogram();
  const std::vector<bool> is_guest = find_guests(grid, heights, groups);
  const Owners hosts = share_land(grid, heights, groups, is_guest);

  Owners owners = hosts;
  Labelled labelled{{}, std::vector<double>(owners.size(), -1)};
  std::vector<int> core_of(owners.size(), no_owner);
  for (int group = 0; group < std::ssize(groups); ++group) {
    if (!is_guest[group]) continue;
    for (const BinIndex bin : groups[group].core) core_of[bin] = group;
  }
  for (int group = 0; group < std::ssize(groups); ++group) {
    if (!is_guest[group]) continue;
    for (const auto [bin, backdrop] : claim_bins(grid, groups[group].core)) {
      if (core_of[bin] == no_owner ? owners[bin] != hosts[bin] : core_of[bin] != group) continue;
      owners[bin] = group;
      labelled.backdrop[bin] = backdrop;
    }
  }
  labelled.clusters = clusters_of(groups, owners);

  const double enough = std::max(3.0, settings.min_island_rows);
  std::vector<double> company(owners.size());
  for (BinIndex bin = 0; bin < histogram.size(); ++bin)
    company[bin] = company_of(grid, bin, enough);
  refit(labelled, histogram, hosts, owners, company, settings);

  for (int group = 0; group < std::ssize(groups); ++group) {
    if (!is_guest[group])
      drop_outliers(labelled.clusters[group], histogram, company, enough, settings);
  }
  for (int group = 1; group < std::ssize(groups); ++group) {
    if (is_guest[group] || groups[group].level <= 1) continue;
    // Without its peak, the land of a group would end at the level where it parted from the rest.
    const double water = std::exp2(groups[group].level) - 1;
    for (const BinIndex bin : labelled.clusters[group].bins) {
      labelled.backdrop[bin] =
          std::min(histogram.counts[bin], water * cell_volume(histogram, histogram.cell(bin)));
    }
  }
  drop_empty(labelled.clusters);
  return labelled;
}

}  // namespace eaglemine
