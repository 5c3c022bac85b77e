#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/rows/cells.hpp"
#include "core/rows/selection.hpp"

namespace eaglemine {

/// Appends `text` as one CSV field. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe; a number such as -5 does not.
void append_csv_field(std::string& out, std::string_view text);

/// A stretch of the CSV, and the row at which the next one starts.
struct CsvChunk {
  std::string text;
  RowIndex next_row = 0;
};

/// Writes `id,cluster,score` and `columns` for the selected rows from `first_row` on, until the
/// text passes `bytes` or the table ends. The chunk that starts at row 0 has the header.
/// A skipped row's cluster and score are empty.
[[nodiscard]] CsvChunk rows_csv(const LabelledRows& rows, const Selection& selection,
                                std::span<const int> columns, RowIndex first_row,
                                std::size_t bytes);

}  // namespace eaglemine
