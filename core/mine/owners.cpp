#include "core/mine/owners.hpp"

#include <cmath>

#include "core/mine/claim.hpp"
#include "core/model/density.hpp"

namespace eaglemine {
namespace {

/// A guest's island holds less than this share of the main group's rows.
constexpr double guest_share = 0.1;

std::vector<Density> densities_of(const Histogram& histogram, std::span<const Group> groups) {
  std::vector<Density> densities;
  densities.reserve(groups.size());
  for (const Group& group : groups) densities.emplace_back(histogram, group.model);
  return densities;
}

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
                      rows_in(grid.histogram(), groups[group].core) < guest_share * main_rows;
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

}  // namespace

Owners owners_by_probability(const Histogram& histogram, std::span<const Group> groups,
                             double least_probability) {
  const std::vector<Density> densities = densities_of(histogram, groups);
  Owners owners(histogram.size(), no_owner);
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    double best = std::log(least_probability);
    for (int group = 0; group < std::ssize(groups); ++group) {
      const double log_probability = densities[group].log_probability(histogram.cell(bin));
      if (log_probability > best) {
        best = log_probability;
        owners[bin] = group;
      }
    }
  }
  return owners;
}

Tenancy owners_by_rows(const Grid& grid, std::span<const double> heights,
                       std::span<const Group> groups) {
  Tenancy tenancy;
  tenancy.is_guest = find_guests(grid, heights, groups);
  tenancy.hosts = share_land(grid, heights, groups, tenancy.is_guest);
  tenancy.owners = tenancy.hosts;
  tenancy.backdrop.assign(heights.size(), -1);

  // A guest's own island is its alone. Any other bin goes to the first guest that claims it.
  std::vector<int> guests;
  Owners reserved(heights.size(), no_owner);
  for (int group = 0; group < std::ssize(groups); ++group) {
    if (!tenancy.is_guest[group]) continue;
    guests.push_back(group);
    for (const BinIndex bin : groups[group].core) reserved[bin] = group;
  }
  for (const int guest : guests) {
    for (const auto [bin, backdrop] : claim_bins(grid, groups[guest].core)) {
      if (reserved[bin] != no_owner && reserved[bin] != guest) continue;
      reserved[bin] = tenancy.owners[bin] = guest;
      tenancy.backdrop[bin] = backdrop;
    }
  }
  return tenancy;
}

}  // namespace eaglemine
