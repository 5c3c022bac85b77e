#include "core/table/csv/header.hpp"

#include <algorithm>
#include <set>

#include "core/table/csv/tally.hpp"

namespace eaglemine {
namespace {

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

std::size_t filled_fields(const Record& record) {
  return record.fields.size() -
         static_cast<std::size_t>(std::ranges::count_if(record.fields, &std::string_view::empty));
}

bool has_number(const Record& record) {
  return std::ranges::any_of(record.fields, [](auto field) { return is_number(form_of(field)); });
}

/// Compares single records with the bulk of the sample.
class Rows {
 public:
  explicit Rows(const TextSample& sample) : sample_(sample), tallies_(sample.width()) {
    std::ranges::copy_if(sample.filled(), std::back_inserter(rows_),
                         [&](const Record* row) { return row->fields.size() == width(); });
    // The lower half says what rows look like, whatever stands above them.
    const std::size_t first = std::min<std::size_t>(rows_.size() / 2, 30);
    for (std::size_t row = first; row < std::min(rows_.size(), first + 200); ++row) {
      for (std::size_t column = 0; column < width(); ++column) {
        tallies_[column].add(form_of(rows_[row]->fields[column]));
      }
    }
  }

  [[nodiscard]] std::size_t width() const { return sample_.width(); }

  [[nodiscard]] bool have_numbers() const {
    return std::ranges::any_of(tallies_, &Tally::is_mostly_numbers);
  }

  /// Whether `record` has numbers where the rows have them, at least for the most part.
  [[nodiscard]] bool resemble(const Record& record) const {
    if (record.fields.size() != width() || record.is_blank()) {
      return false;
    }
    int numbers = 0;
    int others = 0;
    for (std::size_t column = 0; column < width(); ++column) {
      if (tallies_[column].is_mostly_numbers()) {
        const std::string_view field = record.fields[column];
        const CellForm form = form_of(field);
        if (form == CellForm::text && numbers == 0 && !has_digit(field)) {
          return false;  // "id,2024" is a header, and "7,oops" a row.
        }
        numbers += is_number(form) ? 1 : 0;
        others += form == CellForm::text ? 1 : 0;
      }
    }
    return numbers > 0 && others <= numbers && !has_numbers_for_names(record);
  }

  /// In a table without numbers: whether the values of `record` recur, or all look like codes.
  [[nodiscard]] bool share_values_with(const Record& record) const {
    const std::set<std::string_view> values(record.fields.begin(), record.fields.end());
    const auto shares = [&](const Record* row) {
      return row->text != record.text && std::ranges::any_of(row->fields, [&](auto field) {
               return !field.empty() && values.contains(field);
             });
    };
    const auto is_code = [](std::string_view field) {
      return std::ranges::count_if(field, [](char c) { return c >= '0' && c <= '9'; }) > 1;
    };
    return std::ranges::any_of(rows_, shares) || std::ranges::any_of(record.fields, is_code);
  }

  [[nodiscard]] bool have_row_names() const {
    std::set<std::string_view> seen;
    return std::ranges::all_of(rows_,
                               [&](auto* row) { return seen.insert(row->fields[0]).second; });
  }

  [[nodiscard]] bool end_empty() const {
    return std::ranges::all_of(rows_, [](const Record* row) { return row->fields.back().empty(); });
  }

  [[nodiscard]] bool are_whole_numbers() const {
    return std::ranges::all_of(rows_, [](const Record* row) {
      return row->text.find_first_not_of("-0123456789,") == std::string_view::npos;
    });
  }

 private:
  /// "region,2023,2024", or the 0, 1, 2 by which pandas names columns.
  [[nodiscard]] bool has_numbers_for_names(const Record& record) const {
    const std::size_t first = is_number(form_of(record.fields[0])) ? 0 : 1;
    if (&record != rows_.front() || width() < first + 2) {
      return false;
    }
    const double start = read_cell(record.fields[first], DecimalMark::point).value;
    bool rows_differ = record.fields[0].empty();
    for (std::size_t column = first; column < width(); ++column) {
      const CellValue cell = read_cell(record.fields[column], DecimalMark::point);
      if (cell.form != CellForm::plain_integer ||
          cell.value != start + static_cast<double>(column - first)) {
        return false;
      }
      rows_differ = rows_differ || tallies_[column][CellForm::plain_integer] == 0;
    }
    // Rows "0,1,0.5" of an edge list do not count up, and rows "0,1" do not differ.
    return (start == 0 && rows_differ) || (first == 1 && start >= 1900 && start <= 2100);
  }

  const TextSample& sample_;
  std::vector<const Record*> rows_;
  std::vector<Tally> tallies_;
};

/// Of the lines right above `first_row`, the first with the most names.
std::optional<std::size_t> best_header(std::span<const Record> records, std::size_t first_row) {
  std::optional<std::size_t> best;
  for (std::size_t index = first_row; index-- > 0;) {
    const Record& record = records[index];
    if (record.is_blank() || record.is_marked()) {
      if (best && filled_fields(records[*best]) > 1) {
        break;
      }
    } else if (!best || filled_fields(record) >= filled_fields(records[*best])) {
      best = index;
    }
  }
  return best;
}

/// The first record that reads like a row; in a table without numbers, the first of full width.
std::size_t first_row_of(const TextSample& sample, const Rows& rows) {
  const std::span<const Record> records = sample.records();
  const bool numeric = rows.have_numbers();
  const auto found = std::ranges::find_if(records, [&](const Record& record) {
    if (numeric) {
      return !has_comment_mark(record) && rows.resemble(record);
    }
    return &record >= sample.filled().front() && record.fields.size() == rows.width() &&
           filled_fields(record) >= std::min<std::size_t>(rows.width(), 2);
  });
  return static_cast<std::size_t>((found == records.end() ? sample.filled().front() : &*found) -
                                  records.data());
}

[[noreturn]] void refuse_header(const Record& header, std::size_t width) {
  throw AmbiguousInput(
      "The header on line " + std::to_string(header.line) + " has " +
          std::to_string(header.fields.size()) + " names, but the rows have " +
          std::to_string(width) + " fields. Correct it, or read the rows without it.",
      {{"Read the rows without a header", {.header = false, .skip_lines = header.line}}});
}

/// Lines the header's names up with the columns; none if the line is rather a title.
std::optional<std::vector<std::string>> align(const Record& header, const TextSample& sample,
                                              const Rows& rows, TextDialect dialect) {
  std::vector<std::string> names(header.fields.begin(), header.fields.end());
  const std::size_t width = rows.width();
  while (names.size() > width && names.back().empty()) {
    names.pop_back();
  }
  const bool some_row_is_full = std::ranges::any_of(sample.filled(), [&](const Record* row) {
    return row > &header && row->fields.size() == names.size();
  });
  if (names.size() == width || (names.size() > width && some_row_is_full)) {
    return names;
  }
  if (names.size() + 1 == width && rows.end_empty()) {
    names.emplace_back();
    return names;
  }
  if (names.size() > 1 && names.size() + 1 == width && rows.have_row_names()) {
    names.insert(names.begin(), "");  // R writes no name above its row names.
    return names;
  }
  if (names.size() == 1 && width == 2 && dialect.separator == Separator::comma &&
      rows.are_whole_numbers() && !(&header)[1].is_blank()) {
    throw AmbiguousInput(
        "Line " + std::to_string(header.line) +
            " has one name, and the lines below it are either two whole numbers or one number "
            "with a decimal comma.",
        {{"Two columns below a title", {.header = false, .skip_lines = header.line}},
         {"One column", {.separator = Separator::semicolon, .decimal = DecimalMark::comma}}});
  }
  if (names.size() > 1 && dialect.separator != Separator::spaces) {
    refuse_header(header, width);
  }
  return std::nullopt;
}

}  // namespace

bool has_comment_mark(const Record& record) {
  if (!record.is_marked() || form_of(record.fields[0]) == CellForm::missing) {
    return false;
  }
  const std::string_view first = record.fields[0];
  return first.size() < 2 || first[1] == ' ' || first[1] == '\t' || first[1] == first[0];
}

TableTop find_top(const TextSample& sample, TextDialect dialect, const ReadChoices& choices) {
  const std::span<const Record> records = sample.records();
  const Rows rows(sample);
  const auto first_filled = static_cast<std::size_t>(sample.filled().front() - records.data());
  const std::size_t first_row = first_row_of(sample, rows);

  std::optional<std::size_t> header;
  if (!rows.have_numbers()) {
    header = rows.share_values_with(records[first_row]) ? header : first_row;
  } else {
    header = best_header(records, first_row);
  }
  if (header && choices.skip_lines) {
    header = first_filled;
  }
  if (choices.header) {
    const std::size_t first = choices.skip_lines ? first_filled : first_row;
    header = *choices.header ? std::optional(header.value_or(first)) : std::nullopt;
  } else if (header && rows.have_numbers() && records[*header].fields.size() != rows.width() &&
             has_number(records[*header])) {
    header.reset();  // A broken first row.
  }
  if (header) {
    if (auto names = align(records[*header], sample, rows, dialect)) {
      return {header, *header + 1, std::move(*names)};
    }
  }

  // Broken rows above the first sound one must be counted, not taken for titles.
  std::size_t body = first_row;
  for (std::size_t index = first_filled; index < body; ++index) {
    const Record& record = records[index];
    const bool is_full = filled_fields(record) == rows.width() ||
                         (rows.width() > 2 && filled_fields(record) + 1 == rows.width());
    const bool starts_with_number = is_number(form_of(record.fields[0]));
    if (!record.is_marked() && (choices.skip_lines || is_full || starts_with_number)) {
      body = index;
    }
  }
  return {std::nullopt, body, std::vector<std::string>(rows.width())};
}

}  // namespace eaglemine
