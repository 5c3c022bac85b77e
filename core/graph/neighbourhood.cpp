#include "core/graph/neighbourhood.hpp"

#include <cmath>
#include <utility>

namespace eaglemine {
namespace {

std::vector<double> log_degrees(const Graph& graph) {
  std::vector<double> logs(graph.nodes());
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (graph.degree(node) > 1) logs[node] = std::log(graph.degree(node));
  }
  return logs;
}

std::vector<double> neighbour_means(const Adjacency& links, const std::vector<double>& values) {
  std::vector<double> means(links.nodes());
  for (Node node = 0; node < links.nodes(); ++node) {
    double sum = 0;
    for (const Node neighbour : links.of(node)) sum += values[neighbour];
    if (sum > 0) means[node] = sum / links.degree(node);
  }
  return means;
}

/// Rounded to nine decimals, so that the mean of degrees that are all 7 is 7 and not a hair less.
double tidy(double value) { return std::nearbyint(value * 1e9) / 1e9; }

std::vector<double> exponentials(const Graph& graph, std::vector<double> logs) {
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (graph.degree(node) > 0) logs[node] = tidy(std::exp(logs[node]));
  }
  return logs;
}

}  // namespace

std::vector<double> neighbour_degree(const Graph& graph) {
  return exponentials(graph, neighbour_means(graph.either(), log_degrees(graph)));
}

std::vector<double> neighbour_spread(const Graph& graph) {
  const Adjacency& links = graph.either();
  const std::vector<double> logs = log_degrees(graph);
  std::vector<double> spreads = neighbour_means(links, logs);
  for (Node node = 0; node < graph.nodes(); ++node) {
    const double mean = std::exchange(spreads[node], 0);
    double squares = 0;
    for (const Node neighbour : links.of(node)) {
      squares += (logs[neighbour] - mean) * (logs[neighbour] - mean);
    }
    if (squares > 0) spreads[node] = tidy(std::sqrt(squares / links.degree(node)));
  }
  return spreads;
}

std::vector<double> peer_degree(const Graph& graph) {
  const Adjacency& links = graph.either();
  return exponentials(graph, neighbour_means(links, neighbour_means(links, log_degrees(graph))));
}

}  // namespace eaglemine
