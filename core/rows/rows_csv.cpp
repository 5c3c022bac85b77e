#include "core/rows/rows_csv.hpp"

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

#include "core/number_text.hpp"

namespace eaglemine {
namespace {

bool runs_as_formula(std::string_view text) {
  constexpr std::string_view formula_starts = "=+-@";
  // Spreadsheets may drop leading blanks before they look for a formula.
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.size() > 1 && formula_starts.find(text.front()) != std::string_view::npos &&
         !plain_number(text);
}

/// Semicolons and tabs separate fields in the spreadsheets of many countries.
bool needs_quotes(char c) {
  return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
}

void append_cell(std::string& out, const Cells& cells, RowIndex row) {
  Cells::Buffer buffer;
  const std::string_view text = cells.text(row, buffer);
  if (cells.is_text()) {
    append_csv_field(out, text);
  } else {
    out += text;
  }
}

std::string label_fields(ClusterId label, double score) {
  Cells::Buffer buffer{};
  char* const first = buffer.data();
  // Seven digits tell scores apart, and keep a file of millions of rows short.
  char* const last = write_shortest(static_cast<float>(score), first);
  return ',' + std::to_string(label) + ',' + std::string(first, last);
}

}  // namespace

void append_csv_field(std::string& out, std::string_view text) {
  const bool quoted = std::ranges::any_of(text, needs_quotes);
  if (quoted) {
    out += '"';
  }
  if (runs_as_formula(text)) {
    out += '\'';
  }
  if (!quoted) {
    out += text;
    return;
  }
  for (const char c : text) {
    out.append(c == '"' ? 2 : 1, c);
  }
  out += '"';
}

CsvChunk rows_csv(const LabelledRows& rows, const Selection& selection,
                  std::span<const int> columns, RowIndex first_row, std::size_t bytes) {
  const BinFilter is_selected(selection, rows.labels);
  const Cells ids = Cells::ids(*rows.table, rows.id_column);
  std::vector<Cells> values;
  for (const int column : columns) {
    values.push_back(Cells::values(*rows.table, column));
  }

  std::string out;
  if (first_row == 0) {
    out = "id,cluster,score";
    for (const int column : columns) {
      out += ',';
      append_csv_field(out, rows.table->column(column).name);
    }
    out += '\n';
  }

  std::vector<std::string> fields_of_bin(rows.labels.size());
  RowIndex row = first_row;
  for (; row < rows.row_bins.size() && (row == first_row || out.size() < bytes); ++row) {
    const BinIndex bin = rows.row_bins[row];
    if (!is_selected(bin)) {
      continue;
    }
    append_cell(out, ids, row);
    if (bin >= 0 && fields_of_bin[bin].empty()) {
      fields_of_bin[bin] = label_fields(rows.labels[bin], rows.scores[bin]);
    }
    out += bin >= 0 ? std::string_view(fields_of_bin[bin]) : ",,";
    for (const Cells& cells : values) {
      out += ',';
      append_cell(out, cells, row);
    }
    out += '\n';
  }
  return {.text = std::move(out), .next_row = row};
}

}  // namespace eaglemine
