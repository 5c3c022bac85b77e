#include <benchmark/benchmark.h>

#include "core/mine/description.hpp"
#include "core/model/fit.hpp"
#include "tests/core/model/samples.hpp"

namespace eaglemine::testing {
namespace {

/// A bent ridge that piles up at the start of its first axis, like a table of degrees.
Histogram ridge(int features, int size) {
  std::vector mean(features, 0.4 * size);
  mean[0] = 0.1 * size;
  return draw({{300000, mean, std::vector(features, 0.12 * size), 0.7, 0.02 * size}}, size);
}

void time_fit(benchmark::State& state, const Histogram& histogram, const FitRule& rule) {
  const Bins bins = all_bins(histogram);
  const std::vector<double> weights = bin_weights(histogram, bins, rule.weighting);
  Model model;
  for ([[maybe_unused]] auto iteration : state) model = fit_model(histogram, bins, weights, rule);
  state.counters["bins"] = histogram.size();
  state.counters["components"] = static_cast<double>(model.components.size());
  state.SetComplexityN(histogram.size());
}

void small_island(benchmark::State& state, Weighting weighting) {
  time_fit(state, draw({{200, {20, 20}, {1.3, 0.8}, 0.5}}, 40), {.weighting = weighting});
}

void one_gaussian(benchmark::State& state) {
  const Histogram histogram = ridge(2, static_cast<int>(state.range(0)));
  time_fit(state, histogram, fit_rule(histogram, {}));
}

void main_mixture(benchmark::State& state) {
  const Histogram histogram =
      ridge(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
  FitRule rule = fit_rule(histogram, {});
  rule.components = Settings{}.max_components;
  rule.choose_components = true;
  time_fit(state, histogram, rule);
}

void original_mixture(benchmark::State& state) {
  const Histogram histogram = ridge(2, 28);
  FitRule rule = fit_rule(histogram, preset_settings("original"));
  rule.components = 2;
  time_fit(state, histogram, rule);
}

void description_length(benchmark::State& state) {
  const Histogram histogram = ridge(2, static_cast<int>(state.range(0)));
  const std::vector clusters{
      Cluster{.model = fit_model(histogram, all_bins(histogram), histogram.counts,
                                 fit_rule(histogram, {}))}};
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(describe(histogram, clusters));
  state.SetComplexityN(histogram.size());
}

BENCHMARK_CAPTURE(small_island, rows, Weighting::rows)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(small_island, log_height, Weighting::log_height)->Unit(benchmark::kMicrosecond);
BENCHMARK(one_gaussian)
    ->RangeMultiplier(2)
    ->Range(32, 256)
    ->Complexity(benchmark::oN)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(main_mixture)
    ->Args({2, 45})
    ->Args({2, 110})
    ->Args({3, 50})
    ->Args({5, 22})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(original_mixture)->Unit(benchmark::kMillisecond);
BENCHMARK(description_length)
    ->RangeMultiplier(2)
    ->Range(32, 256)
    ->Complexity(benchmark::oN)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace eaglemine::testing
