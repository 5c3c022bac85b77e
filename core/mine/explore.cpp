#include "core/mine/explore.hpp"

#include <algorithm>

#include "core/mine/basins.hpp"
#include "core/mine/island_fit.hpp"

namespace eaglemine {
namespace {

using Children = std::vector<std::vector<int>>;

std::vector<int> leaves_under(int top, const Children& children) {
  std::vector<int> leaves;
  for (std::vector<int> pending{top}; !pending.empty();) {
    const int place = pending.back();
    pending.pop_back();
    if (children[place].empty()) leaves.push_back(place);
    pending.insert(pending.end(), children[place].rbegin(), children[place].rend());
  }
  return leaves;
}

std::vector<const Bins*> bins_at(const IslandTree& tree, const std::vector<int>& places) {
  std::vector<const Bins*> bins;
  bins.reserve(places.size());
  for (const int place : places) bins.push_back(&tree[place].bins);
  return bins;
}

/// The leaf whose basin holds the most rows. A shoulder has no basin of its own.
int leaf_with_most_rows(const Grid& grid, const TreeStages& stages, const Children& children) {
  std::vector<int> leaves = leaves_under(0, children);
  std::erase_if(leaves, [&](int place) { return stages.expanded[place].is_shoulder; });
  if (leaves.size() == 1) return leaves.front();
  const std::vector<int> basins = basins_of(grid, stages.heights, bins_at(stages.expanded, leaves));
  std::vector<double> rows(leaves.size());
  for (std::size_t bin = 0; bin < basins.size(); ++bin) {
    if (basins[bin] != no_basin) rows[basins[bin]] += grid.histogram().counts[bin];
  }
  return leaves[std::ranges::max_element(rows) - rows.begin()];
}

int leaf_with_most_bins(const IslandTree& tree, const Children& children) {
  int place = 0;
  while (!children[place].empty()) {
    place = std::ranges::max(children[place], {}, [&](int child) {
      return tree[child].bins.size() + tree[child].ring.size();
    });
  }
  return place;
}

/// Marks the main island at each depth.
std::vector<bool> main_line(const Grid& grid, const TreeStages& stages, const Children& children,
                            MainRule rule) {
  const IslandTree& tree = stages.expanded;
  int place = rule == MainRule::most_rows ? leaf_with_most_rows(grid, stages, children)
                                          : leaf_with_most_bins(tree, children);
  std::vector<bool> is_main(tree.size());
  for (; place != 0; place = place_of(tree, tree[place].parent)) is_main[place] = true;
  is_main[0] = true;
  return is_main;
}

}  // namespace

Search explore(const Grid& grid, const TreeStages& stages, const Settings& settings) {
  const IslandTree& tree = stages.expanded;
  const Children children = children_of(tree);
  const std::vector<bool> is_main = main_line(grid, stages, children, settings.main_rule);
  // A mixture could account for two branches' rows, and so hide one of them from that test.
  const int main_components =
      settings.test == FitTest::branch_rows ? 1 : std::min(2, settings.max_components);

  Search search;
  std::vector<int> queue = children[0].empty() ? std::vector{0} : children[0];
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int place = queue[next];
    const Island& island = tree[place];
    const bool is_leaf = children[place].empty();
    Bins bins = united(island.bins, island.ring);
    Visit visit;
    visit.island = island.id;
    visit.is_main = is_main[place];
    visit.model = fit_island(grid.histogram(), bins, visit.is_main ? main_components : 1, settings);
    const auto branches =
        bins_at(tree, is_leaf ? std::vector<int>{} : leaves_under(place, children));
    visit.test = test_fit(grid.histogram(), bins, visit.model, branches, settings);
    if (!visit.test.passed) visit.verdict = is_leaf ? Verdict::kept : Verdict::split;
    if (visit.verdict == Verdict::split) {
      queue.insert(queue.end(), children[place].begin(), children[place].end());
    } else {
      search.groups.push_back({.islands = {island.id},
                               .core = island.bins,
                               .bins = std::move(bins),
                               .level = island.level,
                               .model = visit.model,
                               .is_main = visit.is_main,
                               .is_shoulder = island.is_shoulder});
    }
    search.visits.push_back(std::move(visit));
  }
  return search;
}

}  // namespace eaglemine
