#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace eaglemine {

enum class Dialect : std::uint8_t { duckdb, spark };

/// `name` as an identifier that can hold any character.
[[nodiscard]] std::string quote_name(Dialect dialect, std::string_view name);

/// A table's name with each part quoted. Dots part it, unless they stand in "…" or `…`.
/// Throws InputError if a part is empty or a quote is not closed.
[[nodiscard]] std::string quote_table(Dialect dialect, std::string_view name);

/// A column's value as a double; NULL where it holds text that is no number.
[[nodiscard]] std::string number_in(Dialect dialect, std::string_view column);

/// A literal that both engines read as exactly `value`, which may be infinite.
[[nodiscard]] std::string sql_number(double value);

}  // namespace eaglemine
