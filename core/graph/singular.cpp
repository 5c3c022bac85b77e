#include "core/graph/singular.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <utility>

#include "core/graph/lanczos.hpp"

namespace eaglemine {
namespace {

using Eigen::VectorXd;
using VectorView = Eigen::Map<const VectorXd>;

/// A share of a vector's squared length, or of the first squared singular value, that is noise.
constexpr double negligible = 1e-13;
/// Lanczos leaves an error of about 1e-12 in every entry. A few plain products make the entries
/// that are smaller than that, far from the graph's core, right in proportion too.
constexpr int polishing_steps = 2;

void multiply(const Adjacency& matrix, const VectorXd& vector, VectorXd& product) {
  const Node nodes = matrix.nodes();
  for (Node node = 0; node < nodes; ++node) product[node] = matrix.dot(node, vector.data());
}

/// Per node, the lowest source that a chain of shared targets joins it to.
std::vector<Node> source_components(const Adjacency& in) {
  std::vector<Node> parents(in.nodes());
  std::iota(parents.begin(), parents.end(), Node{0});
  const auto root_of = [&](Node node) {
    while (parents[node] != node) node = parents[node] = parents[parents[node]];
    return node;
  };
  for (Node target = 0; target < in.nodes(); ++target) {
    if (in.degree(target) < 2) continue;
    Node root = root_of(in.of(target).front());
    for (const Node source : in.of(target)) {
      const Node other = root_of(source);
      parents[std::max(root, other)] = std::min(root, other);
      root = std::min(root, other);
    }
  }
  for (Node& parent : parents) parent = parents[parent];
  return parents;
}

void clear_unreached(const Graph& graph, VectorXd& hubs) {
  const std::vector<Node> components = source_components(graph.in());
  std::vector<double> shares(graph.nodes());
  for (Node node = 0; node < graph.nodes(); ++node) {
    shares[components[node]] += hubs[node] * hubs[node];
  }
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (shares[components[node]] < negligible) hubs[node] = 0;
  }
}

/// Degrees lie close to the first vector and treat equal components alike. Later vectors may be
/// orthogonal to anything regular, so they start from noise.
VectorXd start_vector(const Graph& graph, std::uint32_t pairs_found) {
  std::minstd_rand random(pairs_found);
  VectorXd start(graph.nodes());
  for (Node node = 0; node < graph.nodes(); ++node) {
    start[node] = graph.out().degree(node);
    if (pairs_found > 0) start[node] *= (static_cast<double>(random()) / 0x1p31) - 0.5;
  }
  return start;
}

}  // namespace

SingularPair next_singular_pair(const Graph& graph, std::span<const SingularPair> earlier) {
  VectorXd authorities(graph.nodes());
  const auto deflate = [&](VectorXd& hubs) {
    for (const SingularPair& pair : earlier) {
      const VectorView known(pair.hubs.data(), hubs.size());
      hubs -= known.dot(hubs) * known;
    }
  };
  const SymmetricProduct there_and_back = [&](const VectorXd& hubs, VectorXd& product) {
    multiply(graph.in(), hubs, authorities);
    multiply(graph.out(), authorities, product);
    deflate(product);
  };
  VectorXd start = start_vector(graph, static_cast<std::uint32_t>(earlier.size()));
  deflate(start);
  auto [square, hubs, convergence] = leading_eigenpair(there_and_back, std::move(start));

  if (square <= (earlier.empty() ? 0 : negligible * earlier[0].value * earlier[0].value)) {
    const std::vector<double> zeros(graph.nodes());
    return {.value = 0, .hubs = zeros, .authorities = zeros, .convergence = {}};
  }
  if (earlier.empty()) hubs = hubs.cwiseAbs();
  if (-hubs.minCoeff() > hubs.maxCoeff()) hubs = -hubs;
  for (int step = 0; step < polishing_steps; ++step) there_and_back(hubs, hubs);
  hubs.stableNormalize();
  clear_unreached(graph, hubs);
  multiply(graph.in(), hubs, authorities);
  authorities.normalize();
  return {.value = std::sqrt(square),
          .hubs = {hubs.begin(), hubs.end()},
          .authorities = {authorities.begin(), authorities.end()},
          .convergence = convergence};
}

}  // namespace eaglemine
