#include "wasm/bindings/binned_table.hpp"

#include <emscripten/bind.h>

#include <memory>
#include <utility>

#include "core/table/skipped.hpp"
#include "wasm/bindings/convert.hpp"

namespace eaglemine {
namespace {

template <class T>
std::optional<T> item(const std::vector<std::optional<T>>& list, std::size_t index) {
  return index < list.size() ? list[index] : std::nullopt;
}

std::unique_ptr<BinnedTable> bin_table(const Table& table, const val& request,
                                       const val& settings) {
  return std::make_unique<BinnedTable>(table, from_js<BinRequest>(request),
                                       from_js<Settings>(settings));
}

val histogram_of(const BinnedTable& binned) { return to_js(binned.binned().histogram); }

val skipped_of(const BinnedTable& binned) {
  std::vector<int> columns = binned.columns().features;
  for (const std::optional<int> column : {binned.columns().count, binned.columns().weight}) {
    if (column) {
      columns.push_back(*column);
    }
  }
  return to_js(list_skipped(binned.table(), columns, binned.binned().row_bins));
}

}  // namespace

BinnedTable::BinnedTable(const Table& table, BinRequest request, const Settings& settings)
    : table_(&table), request_(std::move(request)) {
  binned_ =
      request_.axes ? count_rows(view(), *request_.axes, settings) : bin_rows(view(), settings);
}

View BinnedTable::view() const {
  View view;
  for (const int column : columns().features) {
    const std::size_t index = view.features.size();
    view.features.push_back({.name = table_->column(column).name,
                             .values = table_->numbers(column),
                             .scale = item(request_.scales, index),
                             .range = item(request_.ranges, index)});
  }
  if (const std::optional<int> count = columns().count) {
    view.counts = table_->numbers(*count);
  }
  if (const std::optional<int> weight = columns().weight) {
    view.weights = table_->numbers(*weight);
  }
  return view;
}

EMSCRIPTEN_BINDINGS(binned_table) {
  emscripten::class_<BinnedTable>("BinnedTable")
      .function("histogram", &histogram_of)
      .function("skipped", &skipped_of);
  emscripten::function("binTable", &bin_table);
}

}  // namespace eaglemine
