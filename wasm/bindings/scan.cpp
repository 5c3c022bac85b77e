#include "core/mine/scan.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "core/mine/scan_columns.hpp"
#include "core/mine/scan_score.hpp"
#include "core/table/table.hpp"
#include "wasm/bindings/convert.hpp"

namespace eaglemine {
namespace {

val role_of(const Table& table, int column) { return to_js(column_role(table.numbers(column))); }

std::unique_ptr<Scanner> start_scan(const Table& table, const val& count) {
  const auto column = from_js<std::optional<int>>(count);
  return std::make_unique<Scanner>(column ? table.numbers(*column) : std::span<const double>());
}

void add_column(Scanner& scanner, const Table& table, int column) {
  scanner.add({.name = table.column(column).name, .values = table.numbers(column)});
}

val pair_histogram(const Scanner& scanner, int first, int second) {
  return to_js(scanner.histogram(first, second));
}

val counted_pair(const Scanner& scanner, int first, int second) {
  return to_js(scanner.pair(first, second));
}

double score_pair(const val& pair) { return pair_score(from_js<CountedPair>(pair)); }

double view_score(const val& histogram, const val& clusters) {
  return cluster_score(from_js<Histogram>(histogram), from_js<std::vector<Cluster>>(clusters));
}

}  // namespace

EMSCRIPTEN_BINDINGS(scan) {
  emscripten::class_<Scanner>("Scanner")
      .function("add", &add_column)
      .function("pair", &counted_pair)
      .function("histogram", &pair_histogram);
  emscripten::function("columnRole", &role_of);
  emscripten::function("startScan", &start_scan);
  emscripten::function("scorePair", &score_pair);
  emscripten::function("viewScore", &view_score);
}

}  // namespace eaglemine
