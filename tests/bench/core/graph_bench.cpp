#include <benchmark/benchmark.h>

#include <cstdint>
#include <random>

#include "core/graph/features.hpp"

namespace eaglemine {
namespace {

/// Heavy-tailed degrees, ten edges a node.
Edges made_edges(std::int64_t count) {
  std::mt19937 random(1);
  const auto node = [&] {
    const double draw = static_cast<double>(random()) / 0x1p32;
    return static_cast<Node>(draw * draw * draw * static_cast<double>(count) / 10);
  };
  Edges edges;
  for (std::int64_t edge = 0; edge < count; ++edge) {
    edges.sources.push_back(node());
    edges.targets.push_back(node());
  }
  return edges;
}

void build(benchmark::State& state) {
  const Edges edges = made_edges(state.range(0));
  while (state.KeepRunning()) {
    Graph graph(GraphKind::undirected, edges, state.range(0) / 10);
    benchmark::DoNotOptimize(graph);
  }
}

void feature(benchmark::State& state, const char* name) {
  const Graph graph(GraphKind::undirected, made_edges(state.range(0)), state.range(0) / 10);
  while (state.KeepRunning()) {
    std::vector<SingularPair> pairs;
    FeatureValues values = compute_feature(graph, feature_named(graph, name), pairs);
    benchmark::DoNotOptimize(values);
  }
}

void sizes(benchmark::Benchmark* run) {
  run->Arg(200'000)->Arg(2'000'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(build)->Apply(sizes);
BENCHMARK_CAPTURE(feature, hubness, "hubness")->Apply(sizes);
BENCHMARK_CAPTURE(feature, pagerank, "pagerank")->Apply(sizes);
BENCHMARK_CAPTURE(feature, triangles, "triangles")->Apply(sizes);
BENCHMARK_CAPTURE(feature, coreness, "coreness")->Apply(sizes);
BENCHMARK_CAPTURE(feature, peer_degree, "peer_degree")->Apply(sizes);

}  // namespace
}  // namespace eaglemine
