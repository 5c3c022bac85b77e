#pragma once

#include <cstdint>
#include <span>

namespace eaglemine {

/// What a numeric column is good for, from the best feature to the worst.
enum class ColumnRole : std::uint8_t {
  measure,
  /// Missing in most rows, which a view of it would skip.
  sparse,
  /// So few values, like a rating, that a view of it is a set of stripes.
  coarse,
  /// Two values, like a 0/1 label.
  flag,
  /// Numbers the rows, in any order. Never picked.
  counter,
  /// One value or none. Never picked.
  constant,
};

/// Judges a column by its values alone; the reader judges names and written forms.
[[nodiscard]] ColumnRole column_role(std::span<const double> values);

}  // namespace eaglemine
