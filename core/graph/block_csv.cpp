#include "core/graph/block_csv.hpp"

#include <algorithm>
#include <vector>

#include "core/rows/rows_csv.hpp"

namespace eaglemine {

std::string shared_csv(const Block& block, const TextColumn& names) {
  std::string text = "id,links,degree\n";
  for (const Shared& shared : block.shared) {
    append_csv_field(text, names[shared.node]);
    text += ',' + std::to_string(shared.links) + ',' + std::to_string(shared.degree) + '\n';
  }
  return text;
}

std::string block_edges_csv(const Graph& graph, Side side, std::span<const Node> members,
                            const Block& block, const TextColumn& names) {
  std::vector<bool> is_shared(graph.nodes());
  for (const Shared& shared : block.shared) is_shared[shared.node] = true;
  const auto is_member = [&](Node node) { return std::ranges::binary_search(members, node); };
  const auto joins = [&](Node member, Node other) { return is_shared[other] && is_member(member); };

  std::string text = "source,target\n";
  for (Node source = 0; source < graph.nodes(); ++source) {
    if (!is_shared[source] && !is_member(source)) continue;
    for (const Node target : graph.out().of(source)) {
      if (graph.kind() == GraphKind::undirected && source > target) continue;
      if ((side != Side::target && joins(source, target)) ||
          (side != Side::source && joins(target, source))) {
        append_csv_field(text, names[source]);
        text += ',';
        append_csv_field(text, names[target]);
        text += '\n';
      }
    }
  }
  return text;
}

}  // namespace eaglemine
