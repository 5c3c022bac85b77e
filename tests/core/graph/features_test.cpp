#include <gmock/gmock.h>

#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <array>
#include <cmath>
#include <string>

#include "tests/core/graph/graphs.hpp"

namespace eaglemine {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using ::testing::DoubleNear;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Pointwise;

constexpr std::array kinds{GraphKind::directed, GraphKind::undirected, GraphKind::bipartite};

auto is_near(const VectorXd& expected, double error) {
  return Pointwise(DoubleNear(error), std::vector<double>(expected.begin(), expected.end()));
}

/// A triangle 0-1-2 with a tail 2-3, and node 4 with only a self-loop.
Graph kite(GraphKind kind) {
  return graph_of(kind, 5, {{0, 1}, {1, 0}, {0, 1}, {1, 2}, {2, 0}, {2, 3}, {4, 4}});
}

TEST(GraphFeatures, CountsRepeatsAndSelfLoopsOnce) {
  const Graph directed = kite(GraphKind::directed);
  EXPECT_EQ(directed.counts().edges, 5);
  EXPECT_EQ(directed.counts().repeated_edges, 1);
  EXPECT_EQ(directed.counts().self_loops, 1);
  EXPECT_THAT(values_of(directed, "out_degree"), ElementsAre(1, 2, 2, 0, 0));
  EXPECT_THAT(values_of(directed, "in_degree"), ElementsAre(2, 1, 1, 1, 0));
  EXPECT_THAT(values_of(directed, "degree"), ElementsAre(3, 3, 3, 1, 0));

  const Graph undirected = kite(GraphKind::undirected);
  EXPECT_EQ(undirected.counts().repeated_edges, 2);
  EXPECT_THAT(values_of(undirected, "degree"), ElementsAre(2, 2, 3, 1, 0));
}

TEST(GraphFeatures, AddsTheWeightsOfRepeatedEdges) {
  const Graph graph = graph_of(GraphKind::directed, 3, {{0, 1}, {0, 2}, {0, 1}}, {1.5, 4, 2});
  EXPECT_THAT(values_of(graph, "out_degree"), ElementsAre(2, 0, 0));
  EXPECT_THAT(values_of(graph, "weighted_in_degree"), ElementsAre(0, 3.5, 4));
}

TEST(GraphFeatures, DescribesNeighbourhoods) {
  const Graph graph = kite(GraphKind::undirected);
  const double root6 = std::sqrt(6);
  EXPECT_THAT(values_of(graph, "neighbor_degree"),
              is_near(VectorXd{{root6, root6, std::cbrt(4), 3, 0}}, 1e-9));
  EXPECT_EQ(values_of(graph, "neighbor_degree")[3], 3);
  EXPECT_NEAR(values_of(graph, "neighbor_spread")[0], std::log(1.5) / 2, 1e-9);
  EXPECT_EQ(values_of(graph, "neighbor_spread")[3], 0);
  EXPECT_NEAR(values_of(graph, "peer_degree")[3], std::cbrt(4), 1e-9);
}

TEST(GraphFeatures, TrianglesAndCorenessFollowTheirDefinitions) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    const Graph graph = random_graph(kinds.at(seed % 2), seed);
    const MatrixXd links = dense(graph.either());
    EXPECT_THAT(values_of(graph, "triangles"), is_near((links * links * links).diagonal() / 2, 0));

    VectorXd cores = VectorXd::Zero(graph.nodes());
    VectorXd alive = VectorXd::Ones(graph.nodes());
    for (double core = 1; alive.sum() > 0; ++core) {
      for (Node round = 0; round < graph.nodes(); ++round) {
        alive = ((links * alive).array() >= core).select(alive, 0).eval();
      }
      cores += alive;
    }
    EXPECT_THAT(values_of(graph, "coreness"), is_near(cores, 0));
  }
}

TEST(GraphFeatures, PageRankSolvesItsEquation) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    const GraphKind kind = kinds.at(seed % 3);
    const Graph graph = random_graph(kind, seed, seed > 6);
    MatrixXd walk = dense(kind == GraphKind::directed ? graph.out() : graph.either());
    for (auto row : walk.rowwise()) row /= std::max(1.0, row.sum());
    const MatrixXd system = MatrixXd::Identity(walk.rows(), walk.rows()) - 0.85 * walk.transpose();
    const VectorXd ranks = system.lu().solve(VectorXd::Ones(walk.rows()));
    const FeatureValues found = computed(graph, "pagerank");
    EXPECT_TRUE(found.convergence.converged);
    EXPECT_THAT(found.values, is_near(ranks / ranks.sum(), 1e-8));
  }
}

TEST(GraphFeatures, SingularVectorsMatchADenseSolver) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    const Graph graph = random_graph(kinds.at(seed % 3), seed, seed > 6);
    const MatrixXd matrix = dense(graph.out());
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(matrix * matrix.transpose());
    for (int pair = 1; pair <= 3; ++pair) {
      VectorXd hubs = solver.eigenvectors().col(matrix.rows() - pair);
      hubs /= hubs.maxCoeff() > -hubs.minCoeff() ? hubs.maxCoeff() : hubs.minCoeff();
      const std::string suffix = pair == 1 ? "" : "_" + std::to_string(pair);
      EXPECT_THAT(values_of(graph, "hubness" + suffix), is_near(hubs, 1e-8)) << seed << suffix;
      if (graph.kind() == GraphKind::undirected) continue;
      const VectorXd authorities = matrix.transpose() * hubs;
      EXPECT_THAT(values_of(graph, "authority" + suffix),
                  is_near(authorities / authorities.cwiseAbs().maxCoeff(), 1e-8));
    }
  }
}

TEST(GraphFeatures, NodesOutOfReachHaveHubnessExactlyZero) {
  // 4 -> 0 touches the block, but shares no target with it.
  const Graph graph =
      graph_of(GraphKind::directed, 8, {{0, 2}, {0, 3}, {1, 2}, {1, 3}, {4, 0}, {5, 6}, {5, 7}});
  EXPECT_THAT(values_of(graph, "hubness"), ElementsAre(1, 1, 0, 0, 0, 0, 0, 0));
  EXPECT_THAT(values_of(graph, "authority"), ElementsAre(0, 0, 1, 1, 0, 0, 0, 0));
  EXPECT_THAT(values_of(graph, "hubness_2"), ElementsAre(0, 0, 0, 0, 0, 1, 0, 0));
  EXPECT_THAT(values_of(graph, "hubness_4"), Each(0));
}

TEST(GraphFeatures, EqualComponentsShareTheLeadingVector) {
  const Graph graph = graph_of(GraphKind::directed, 4, {{0, 1}, {2, 3}});
  EXPECT_THAT(values_of(graph, "hubness"), ElementsAre(1, 0, 1, 0));
}

TEST(GraphFeatures, AnUndirectedStarHasItsEigenvector) {
  const Graph star = graph_of(GraphKind::undirected, 5, {{0, 1}, {0, 2}, {0, 3}, {0, 4}});
  EXPECT_THAT(values_of(star, "hubness"), is_near(VectorXd{{1, 0.5, 0.5, 0.5, 0.5}}, 1e-12));
}

TEST(GraphFeatures, TheUnitOfTheWeightsChangesNothing) {
  const Pairs pairs{{0, 1}, {0, 2}, {1, 2}, {2, 0}};
  const Graph plain = graph_of(GraphKind::directed, 3, pairs, {1, 2, 3, 4});
  const Graph tiny = graph_of(GraphKind::directed, 3, pairs, {1e-20, 2e-20, 3e-20, 4e-20});
  for (const char* name : {"hubness", "pagerank"}) {
    EXPECT_THAT(values_of(tiny, name), Pointwise(DoubleNear(1e-9), values_of(plain, name)));
  }
}

TEST(GraphFeatures, SaysWhenHubnessHasNotConverged) {
  // A long path has almost no gap between its singular values.
  Pairs path;
  for (Node node = 1; node < 3000; ++node) path.emplace_back(node - 1, node);
  const FeatureValues hubness = computed(graph_of(GraphKind::undirected, 3000, path), "hubness");
  EXPECT_FALSE(hubness.convergence.converged);
  EXPECT_GT(hubness.convergence.residual, 1e-12);
}

}  // namespace
}  // namespace eaglemine
