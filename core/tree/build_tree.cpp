#include "core/tree/build_tree.hpp"

#include "core/tree/contract.hpp"
#include "core/tree/expand.hpp"
#include "core/tree/find_shoulders.hpp"
#include "core/tree/flood.hpp"
#include "core/tree/graft.hpp"
#include "core/tree/opening.hpp"
#include "core/tree/prune.hpp"
#include "core/tree/weigh_branches.hpp"

namespace eaglemine {

TreeStages build_tree(const Histogram& histogram, const Settings& settings) {
  const Grid grid(histogram);
  TreeStages stages;
  stages.heights = heights_of(histogram);
  const std::vector<double> land = opened(grid, stages.heights, settings.opening);
  for (BinIndex bin = 0; bin < histogram.size(); ++bin) {
    if (land[bin] == 0) stages.eroded.push_back(bin);
  }
  stages.raw = flood(grid, land, settings);
  stages.contracted = contract(stages.raw);
  weigh_branches(stages, grid, settings);
  stages.pruned = prune(stages, grid, settings);
  if (settings.shoulders) {
    stages.pruned = graft(stages, find_shoulders(stages.pruned, grid, stages.heights, settings),
                          histogram, settings);
  }
  stages.expanded = expand(stages.pruned, grid);
  return stages;
}

}  // namespace eaglemine
