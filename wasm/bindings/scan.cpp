#include <emscripten/bind.h>

#include "core/mine/scan_columns.hpp"
#include "core/table/table.hpp"
#include "wasm/bindings/convert.hpp"

namespace eaglemine {
namespace {

val role_of(const Table& table, int column) { return to_js(column_role(table.numbers(column))); }

}  // namespace

EMSCRIPTEN_BINDINGS(scan) { emscripten::function("columnRole", &role_of); }

}  // namespace eaglemine
