#include "core/graph/pagerank.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace eaglemine {
namespace {

constexpr double damping = 0.85;
constexpr double tolerance = 1e-8;
constexpr int max_sweeps = 500;

/// With P the walk's matrix, the ranks are in proportion to the x that solves x = 1 + 0.85 P x.
class Walk {
 public:
  Walk(const Adjacency& out, const Adjacency& in)
      : in_(in), ranks_(in.nodes(), 1), shares_(in.nodes()), flows_(in.nodes()) {
    for (Node node = 0; node < in.nodes(); ++node) {
      if (out.degree(node) > 0) flows_[node] = shares_[node] = damping / out.strength(node);
    }
  }

  /// One Gauss-Seidel sweep. Returns the largest relative change.
  double sweep() {
    double change = 0;
    double jumping = 0;
    const Node nodes = in_.nodes();
    for (Node node = 0; node < nodes; ++node) {
      const double rank = jump_ + in_.dot(node, flows_.data());
      if (std::abs(rank - ranks_[node]) > change * rank) {
        change = std::abs(rank - ranks_[node]) / rank;
      }
      ranks_[node] = rank;
      flows_[node] = rank * shares_[node];
      jumping += shares_[node] > 0 ? (1 - damping) * rank : rank;
    }
    // Matching the jumps to the ranks as they stand removes the slowest error, that of scale.
    jump_ = jumping / nodes;
    return change;
  }

  /// A last step from fixed flows, so that nodes with the same sources get the very same rank.
  std::vector<double> finish() && {
    for (Node node = 0; node < in_.nodes(); ++node) {
      ranks_[node] = jump_ + in_.dot(node, flows_.data());
    }
    const double total = std::accumulate(ranks_.begin(), ranks_.end(), 0.0);
    for (double& rank : ranks_) rank /= total;
    return std::move(ranks_);
  }

 private:
  const Adjacency& in_;
  double jump_ = 1 - damping;
  std::vector<double> ranks_;
  /// The part of a node's rank that each unit of edge weight carries, and that part's size.
  std::vector<double> shares_;
  std::vector<double> flows_;
};

}  // namespace

PageRank pagerank(const Graph& graph) {
  const Side side = graph.kind() == GraphKind::directed ? Side::source : Side::all;
  Walk walk(graph.from(side), graph.towards(side));
  Convergence convergence{.converged = false};
  while (!convergence.converged && convergence.iterations < max_sweeps) {
    convergence.residual = walk.sweep();
    convergence.converged = convergence.residual <= tolerance;
    ++convergence.iterations;
  }
  return {.ranks = std::move(walk).finish(), .convergence = convergence};
}

}  // namespace eaglemine
