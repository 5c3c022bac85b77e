#include "core/table/csv/layout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/table/csv/header.hpp"
#include "core/table/limits.hpp"
#include "core/table/names.hpp"

namespace eaglemine {
namespace {

constexpr std::size_t sampled_rows = 1000;

std::string_view take_line(Head& head) {
  const std::string_view line = head.text.substr(0, head.text.find_first_of("\r\n"));
  head.text.remove_prefix(line.size());
  head.text.remove_prefix(
      head.text.starts_with("\r\n") ? 2 : std::min<std::size_t>(head.text.size(), 1));
  ++head.first_line;
  return line;
}

void refuse_other_formats(std::string_view text) {
  if (static_cast<std::size_t>(std::ranges::count(text, '\0')) * 50 > text.size() + 50) {
    throw InputError(
        "This is binary data, or text in another encoding than the one it was read in. Save the "
        "table as CSV in UTF-8, or choose its encoding.");
  }
  std::string start;
  std::ranges::copy_if(text.substr(0, 64), std::back_inserter(start),
                       [](char c) { return c > ' '; });
  const auto starts_with = [&](std::initializer_list<std::string_view> openings) {
    return std::ranges::any_of(openings,
                               [&](auto one) { return lower_case(start).starts_with(one); });
  };
  if (starts_with({"{\"", "[{", "[["})) {
    throw InputError("This is JSON, not a table. Convert it to CSV, with one row for each item.");
  }
  if (starts_with({"<!doctype", "<html", "<table"})) {
    throw InputError("This is a web page, not a table. Download the data itself, as CSV.");
  }
}

/// Consumes the lines that `choices` skips, or else those by which a file describes itself:
/// Excel's "sep=;", and Matrix Market's banner, comments and size line.
void take_declarations(Head& head, ReadChoices& choices) {
  Head rest = head;
  const std::string first = lower_case(take_line(rest));
  const std::size_t hint = first.starts_with('"') ? 1 : 0;
  constexpr std::string_view separators = ",;\t| ";
  if (first.size() > hint + 4 && first.substr(hint, 4) == "sep=" &&
      separators.find(first[hint + 4]) != std::string_view::npos) {
    const auto declared = static_cast<Separator>(separators.find(first[hint + 4]));
    choices.separator = choices.separator.value_or(declared);
  } else if (first.starts_with("%%matrixmarket") || first.starts_with("%matrixmarket")) {
    std::string_view line;
    while (!rest.text.empty() && (line.empty() || line.starts_with('%'))) {
      line = take_line(rest);
    }
    choices.separator = choices.separator.value_or(Separator::spaces);
    choices.header = choices.header.value_or(false);
  } else {
    rest = head;
  }
  if (!choices.skip_lines) {
    head = rest;
  }
  while (head.first_line <= choices.skip_lines.value_or(0) && !head.text.empty()) {
    take_line(head);
  }
}

/// The `width` names in `line`; none if it has another number of fields, or reads like a remark.
std::vector<std::string> names_in(std::string_view line, TextDialect dialect, std::size_t width) {
  const std::string padded = std::string(line) + std::string(text_padding, '\n');
  std::string_view text = std::string_view(padded).substr(0, line.size());
  Splitter splitter(dialect);
  const std::span<const Record> records = splitter.split(text, true);
  const auto is_no_name = [](std::string_view field) {
    return is_number(form_of(field)) || field.ends_with(':');
  };
  if (records.empty() || records[0].fields.size() != width ||
      std::ranges::any_of(records[0].fields, is_no_name)) {
    return {};
  }
  return {records[0].fields.begin(), records[0].fields.end()};
}

/// The names in a last comment, such as SNAP's "# FromNodeId ToNodeId" or NumPy's "# x,y".
std::vector<std::string> names_in_comment(const Layout& layout, std::size_t width) {
  std::vector<std::string> names;
  const std::string_view comment = layout.preamble.empty() ? "" : layout.preamble.back().c_str();
  const Separator separator = layout.dialect.separator;
  const bool has_blanks = separator == Separator::spaces || separator == Separator::tab;
  // The mark may be part of a name, as in "#,x,y", "# of posts,x" and "% done,x".
  const bool mark_is_name = comment.starts_with("# of ") || comment.starts_with('%') ||
                            (comment.starts_with('#') && comment.find_first_of(",;|") == 1);
  if (comment.starts_with('#') && !mark_is_name) {
    const std::string_view rest =
        comment.substr(std::min(comment.find_first_not_of("# \t"), comment.size()));
    names = names_in(rest, layout.dialect, width);
    if (names.empty() && has_blanks) {
      names = names_in(rest, {Separator::spaces, layout.dialect.quote}, width);
    }
  }
  if (names.empty() && separator != Separator::spaces &&
      (mark_is_name || comment.starts_with("#\t"))) {
    names = names_in(comment, layout.dialect, width);
  }
  names.resize(width);
  return names;
}

/// A line right above rows without a header, with one word for each column, may be their header.
void ask_if_title_is_header(const Layout& layout, std::size_t width) {
  if (width < 3 || layout.preamble.empty() || layout.dialect.separator == Separator::spaces) {
    return;
  }
  const std::string& title = layout.preamble.back();
  if (title.starts_with('#') || title.starts_with('%') ||
      names_in(title, {Separator::spaces, layout.dialect.quote}, width).empty()) {
    return;
  }
  const auto line = static_cast<std::uint32_t>(layout.preamble.size());
  throw AmbiguousInput(
      "Line " + std::to_string(line) + " has one word for each of the " + std::to_string(width) +
          " columns, but not their separator. If it is the header, separate its names as in the "
          "rows.",
      {{"It is a title: read the rows without a header", {.header = false, .skip_lines = line}}});
}

ColumnLayout describe_column(std::span<const Record* const> rows, std::size_t index,
                             const std::string& name) {
  ColumnLayout column;
  std::vector<std::string_view> values;
  for (const Record* row : rows) {
    values.push_back(index < row->fields.size() ? row->fields[index] : "");
    column.tally.add(form_of(values.back()));
  }
  const Tally& tally = column.tally;
  const bool has_codes = tally[CellForm::code] > 0 && tally.marked() == 0 &&
                         tally[CellForm::code] * 20 > tally.numbers();
  const bool is_text = has_codes || (tally[CellForm::text] > 0 && !tally.is_mostly_numbers());
  column.info.kind = is_text ? ColumnKind::text : ColumnKind::number;
  column.info.is_id = is_id_name(name) && tally.marked() * 2 <= tally.total();
  if (is_text) {
    std::ranges::sort(values);
    const auto is_phrase = [](std::string_view value) {
      return value.find_first_of(" :") != std::string_view::npos;
    };
    column.could_be_id = std::ranges::adjacent_find(values) == values.end() &&
                         (index == 0 || std::ranges::none_of(values, is_phrase));
    column.info.is_id = column.info.is_id || (column.could_be_id && has_codes);
  }
  return column;
}

void choose_id(Layout& layout, bool first_is_unnamed) {
  ColumnLayout& first = layout.columns.front();
  if (first_is_unnamed && !layout.header.empty() && first.tally[CellForm::empty] == 0) {
    first.info.is_id = true;  // The index of pandas or R.
  }
  const auto distinct = std::ranges::find_if(layout.columns, &ColumnLayout::could_be_id);
  if (distinct != layout.columns.end() &&
      std::ranges::none_of(layout.columns, [](const auto& column) { return column.info.is_id; })) {
    distinct->info.is_id = true;
  }
}

/// Some writers leave out the empty fields at the end of a row. One that writes them does not.
std::size_t least_fields(std::span<const Record* const> rows, const Layout& layout) {
  std::size_t least = layout.columns.size();
  if (std::ranges::any_of(rows, [&](const Record* row) {
        return row->fields.size() == least && row->fields.back().empty();
      })) {
    return least;
  }
  const auto is_optional = [](const ColumnLayout& column) {
    return column.info.kind == ColumnKind::text ||
           column.tally[CellForm::empty] > std::max<std::uint64_t>(column.tally.total() / 20, 1);
  };
  while (least > 2 && is_optional(layout.columns[least - 1])) {
    --least;
  }
  return least;
}

void describe_columns(std::span<const Record> body, std::vector<std::string> names,
                      Layout& layout) {
  std::vector<const Record*> rows;
  double bytes = 1;
  for (const Record& record : body) {
    if (rows.size() < sampled_rows && !record.is_blank() && !has_comment_mark(record) &&
        record.fields.size() <= names.size() && !std::ranges::equal(record.fields, layout.header)) {
      rows.push_back(&record);
      bytes += static_cast<double>(record.text.size() + 1);
    }
  }
  layout.row_bytes = bytes / std::max(static_cast<double>(rows.size()), 1.0);
  for (std::size_t index = 0; index < names.size(); ++index) {
    layout.columns.push_back(describe_column(rows, index, names[index]));
  }
  const std::size_t written_fields = names.size();
  // A separator at the end of each line makes no column.
  while (names.size() > 1 && names.back().empty() &&
         layout.columns.back().tally[CellForm::empty] == rows.size()) {
    names.pop_back();
    layout.columns.pop_back();
  }
  choose_id(layout, names.front().empty());
  names = unique_names(std::move(names));
  for (std::size_t index = 0; index < names.size(); ++index) {
    layout.columns[index].info.name = std::move(names[index]);
  }
  layout.least_fields = least_fields(rows, layout);
  // Where the last column can be empty, one more empty field may mean that the row has shifted.
  layout.most_fields =
      layout.columns.back().tally[CellForm::empty] > 0 ? written_fields : limits::columns;
}

bool has_text_for_a_number(const Record& record, const Layout& layout) {
  for (std::size_t index = 0; index < std::min(record.fields.size(), layout.columns.size());
       ++index) {
    if (layout.columns[index].info.kind == ColumnKind::number &&
        form_of(record.fields[index]) == CellForm::text) {
      return true;
    }
  }
  return false;
}

/// Such as ",kg,%" right below the header: words above the numbers, and nothing above the texts.
bool is_row_of_units(const Record& record, const Layout& layout) {
  if (layout.header.empty() || record.line != layout.body_line ||
      record.fields.size() != layout.columns.size()) {
    return false;
  }
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    const CellForm form = form_of(record.fields[index]);
    if (is_number(form) ||
        (form == CellForm::text && layout.columns[index].info.kind == ColumnKind::text)) {
      return false;
    }
  }
  return has_text_for_a_number(record, layout);
}

}  // namespace

RecordKind kind_of(const Record& record, const Layout& layout) {
  const std::size_t width = layout.columns.size();
  const std::size_t count = record.fields.size();
  if (count == 1 && record.fields[0].empty()) {
    return RecordKind::empty_line;
  }
  if (std::ranges::equal(record.fields, layout.header) || is_row_of_units(record, layout)) {
    return RecordKind::header;
  }
  if (record.text == "```") {  // The end of a table that was copied from a chat or a README.
    return RecordKind::comment;
  }
  RecordKind kind = RecordKind::row;
  if ((count > layout.most_fields && !record.is_blank()) ||
      (count > width &&
       !std::ranges::all_of(record.fields.subspan(width), &std::string_view::empty))) {
    kind = RecordKind::too_many;
  } else if (count < width && !record.is_blank() &&
             (count < layout.least_fields || has_text_for_a_number(record, layout))) {
    kind = RecordKind::too_few;
  }
  if (record.is_marked() && (kind != RecordKind::row || has_comment_mark(record) ||
                             has_text_for_a_number(record, layout))) {
    return RecordKind::comment;
  }
  return kind;
}

Layout guess_layout(Head head, const ReadChoices& choices) {
  refuse_other_formats(head.text);
  const Head whole = head;
  ReadChoices declared = choices;
  take_declarations(head, declared);

  Layout layout;
  layout.dialect = guess_dialect(head, declared);
  const TextSample sample(head, layout.dialect);
  if (sample.filled().empty() || std::ranges::all_of(sample.filled(), [](const Record* record) {
        return has_comment_mark(*record);
      })) {
    if (whole.text.find_first_not_of(" \t\r\n") == std::string_view::npos && whole.is_whole_file) {
      throw InputError("The file is empty.");
    }
    throw InputError(
        "No table was found: the file starts with nothing but comments, empty rows or "
        "lines that were to be skipped.");
  }
  TableTop top = find_top(sample, layout.dialect, declared);
  const std::span<const Record> records = sample.records();

  Head rest = whole;
  const Record& first = records[top.header.value_or(top.body)];
  while (rest.text.data() < first.text.data()) {
    layout.preamble.emplace_back(take_line(rest));
  }
  if (top.header) {
    layout.header.assign(first.fields.begin(), first.fields.end());
    while (rest.text.data() < first.text.data() + first.text.size()) {
      take_line(rest);
    }
  } else {
    if (!declared.header && !declared.skip_lines) {
      ask_if_title_is_header(layout, top.names.size());
    }
    top.names = names_in_comment(layout, top.names.size());
  }
  layout.body_offset = whole.text.size() - rest.text.size();
  layout.body_line = rest.first_line;
  describe_columns(records.subspan(top.body), std::move(top.names), layout);
  return layout;
}

}  // namespace eaglemine
