#pragma once

#include <span>
#include <string>

#include "core/graph/block.hpp"
#include "core/table/text_column.hpp"

namespace eaglemine {

/// `id,links,degree` for each shared node, by falling links.
[[nodiscard]] std::string shared_csv(const Block& block, const TextColumn& names);

/// `source,target` for each edge between a member and a shared node.
[[nodiscard]] std::string block_edges_csv(const Graph& graph, Side side,
                                          std::span<const Node> members, const Block& block,
                                          const TextColumn& names);

}  // namespace eaglemine
