#include "core/table/csv/splitter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <xsimd/xsimd.hpp>

#include "core/table/csv/marks.hpp"
#include "core/table/limits.hpp"

namespace eaglemine {
namespace {

using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;

Bytes repeated(char byte) { return {static_cast<std::uint8_t>(byte)}; }

/// The first byte from `at` on that is a line break, `one` or `other`. The padding ends the search.
const char* find_stop(const char* at, Bytes one, Bytes other) {
  for (;; at += Bytes::size) {
    const auto bytes = Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(at));
    const auto stops =
        (bytes == one) | (bytes == other) | (bytes == repeated('\n')) | (bytes == repeated('\r'));
    if (const std::uint64_t bits = stops.mask(); bits != 0) {
      return at + std::countr_zero(bits);
    }
  }
}

bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

bool is_ordinary(char byte) { return static_cast<unsigned char>(byte) > last_special_byte; }

std::string_view between(const char* first, const char* last) {
  return {first, static_cast<std::size_t>(last - first)};
}

}  // namespace

/// Walks through the marks of a text.
class Splitter::Cursor {
 public:
  explicit Cursor(Marks& marks) : marks_(&marks) {}

  /// The first mark from `at` on that has not been returned yet.
  [[gnu::always_inline]] const char* next(const char* at) {
    if (next_ != last_ && *next_ >= at) [[likely]] {
      return *next_++;
    }
    while (next_ != last_ && *next_ < at) {
      ++next_;
    }
    if (next_ == last_) {
      const auto listed = marks_->list_from(at);
      next_ = listed.data();
      last_ = next_ + listed.size();
    }
    return *next_++;
  }

 private:
  Marks* marks_;
  const char* const* next_ = nullptr;
  const char* const* last_ = nullptr;
};

bool Record::is_blank() const { return std::ranges::all_of(fields, &std::string_view::empty); }

Splitter::Splitter(TextDialect dialect, std::uint32_t first_line)
    : separator_(std::array{',', ';', '\t', '|', ' '}[static_cast<std::size_t>(dialect.separator)]),
      other_separator_(separator_ == ' ' ? '\t' : separator_),
      quote_(dialect.quote == Quote::single_quote ? '\'' : '"'),
      has_quote_(dialect.quote != Quote::none),
      line_(first_line) {}

std::span<const Record> Splitter::split(std::string_view& text, bool is_last,
                                        std::size_t max_fields) {
  records_.resize(std::min(max_fields, text.size()));
  unescaped_.clear();
  // Room for one more record than the batch needs, so that the records' spans stay valid.
  fields_.resize(std::min(max_fields + limits::columns, text.size() + 1) + 1);
  const char* const end = end_ = text.data() + text.size();
  is_last_ = is_last;

  const char* at = text.data();
  Marks marks(end, separator_);
  Cursor cursor(marks);
  Record* record = records_.data();
  std::string_view* field = fields_.data();
  const std::string_view* const enough = field + std::min(max_fields, fields_.size());
  while (at < end && field < enough) {
    std::string_view* const first = field;
    inner_line_breaks_ = 0;
    const char* stop = split_record(at, field, cursor);
    if (static_cast<std::size_t>(stop - at) > limits::row_bytes) {
      refuse_long_row();
    }
    const char* next = stop + 1;
    if (*stop == '\r') {
      if (next >= end && !is_last) {
        break;
      }
      next += *next == '\n' ? 1 : 0;
    } else if (stop >= end && !is_last) {
      break;
    }
    *record++ = {.text = between(at, stop), .fields = {first, field}, .line = line_};
    line_ += 1 + inner_line_breaks_;
    at = next;
  }
  if (line_ > limits::lines) {
    throw InputError("The file has more than a billion lines, which is the limit. Split it.");
  }
  text = between(std::min(at, end), end);
  return {records_.data(), record};
}

/// Adds fields at `field`. Returns the line break that ends the record, which is `end_` if the
/// text ends first.
inline const char* Splitter::split_record(const char* at, std::string_view*& field,
                                          Cursor& cursor) {
  const char separator = separator_;
  const bool runs = separator == ' ';
  const std::string_view* const first = field;
  for (;; ++at) {
    if (static_cast<std::size_t>(field - first) == limits::columns) [[unlikely]] {
      if (!runs || !is_line_break(*skip_blanks(at))) {
        limits::check_columns(limits::columns + 1);
      }
    }
    const char* stop = cursor.next(at);
    if (stop != at && *stop == separator) [[likely]] {
      *field++ = between(at, stop);
      at = stop;
      continue;
    }
    if (stop != at && is_line_break(*stop)) [[likely]] {
      *field++ = between(at, stop);
      return stop;
    }
    if (is_ordinary(*at)) {
      while (!is_stop(*stop)) {
        stop = cursor.next(at);
      }
    }
    if (is_ordinary(*at) && (stop == at || is_ordinary(stop[-1]))) {
      *field++ = between(at, stop);
      at = stop;
    } else if (runs && field != first && is_line_break(*skip_blanks(at))) {
      at = skip_blanks(at);
    } else {
      at = split_padded_or_quoted(at, *field++);
    }
    if (is_line_break(*at)) {
      return at;
    }
  }
}

const char* Splitter::split_padded_or_quoted(const char* at, std::string_view& field) {
  at = skip_blanks(at);
  if (has_quote_ && *at == quote_) {
    for (const bool backslash : {false, true}) {
      const Quoted quoted = scan_quoted(at, backslash);
      if (quoted.closing == Closing::unknown) {
        return end_;
      }
      if (quoted.closing == Closing::closed) {
        field = quoted.has_escapes ? unescape(quoted.content, backslash) : quoted.content;
        inner_line_breaks_ += quoted.line_breaks;
        return quoted.stop;
      }
    }
  }
  const char* stop = find_stop(at, repeated(separator_), repeated(other_separator_));
  const char* last = stop;
  while (last > at && is_blank(last[-1])) {
    --last;
  }
  field = between(at, last);
  return stop;
}

Splitter::Quoted Splitter::scan_quoted(const char* open, bool backslash) const {
  Quoted quoted;
  bool has_apostrophe = false;
  for (const char* at = open + 1;; ++at) {
    at = find_stop(at, repeated(quote_), repeated(backslash ? '\\' : quote_));
    if (static_cast<std::size_t>(at - open) > limits::row_bytes) {
      refuse_long_row();
    }
    if (at >= end_) {
      quoted.closing = is_last_ ? Closing::stray : Closing::unknown;
      return quoted;
    }
    if (is_line_break(*at)) {
      if (has_apostrophe) {
        return quoted;
      }
      quoted.line_breaks += *at == '\r' && at[1] == '\n' ? 0 : 1;
    } else if (*at == '\\' || at[1] == quote_) {
      quoted.has_escapes = true;
      at += is_line_break(at[1]) ? 0 : 1;
    } else {
      quoted.content = between(open + 1, at);
      quoted.stop = separator_ == ' ' ? at + 1 : skip_blanks(at + 1);
      quoted.closing = is_stop(*quoted.stop) ? Closing::closed : Closing::stray;
      // An apostrophe, as in 'Men's boots', does not end the search, but the line's end then does.
      has_apostrophe = quote_ == '\'' && quoted.closing == Closing::stray &&
                       quoted.line_breaks == 0 && !is_stop(at[-1]) && !is_blank(at[-1]) &&
                       at[-1] != '\\';
      if (!has_apostrophe) {
        return quoted;
      }
    }
  }
}

std::string_view Splitter::unescape(std::string_view content, bool backslash) {
  std::string& plain = unescaped_.emplace_back();
  plain.reserve(content.size() + text_padding);
  for (std::size_t index = 0; index < content.size(); ++index) {
    const std::string_view pair = content.substr(index, 2);
    const bool is_escape = pair[0] == quote_ || (backslash && pair[0] == '\\');
    index += is_escape && pair.size() == 2 && (pair[1] == quote_ || pair[1] == '\\') ? 1 : 0;
    plain += content[index];
  }
  plain.append(text_padding, '\n');
  return {plain.data(), plain.size() - text_padding};
}

const char* Splitter::skip_blanks(const char* at) const {
  while (is_blank(*at)) {
    ++at;
  }
  return at;
}

bool Splitter::is_blank(char byte) const {
  return byte == ' ' || (byte == '\t' && separator_ != '\t');
}

bool Splitter::is_stop(char byte) const {
  return byte == separator_ || byte == other_separator_ || is_line_break(byte);
}

void Splitter::refuse_long_row() const {
  const std::string message = "The row on line " + std::to_string(line_) + " is longer than " +
                              std::to_string(limits::row_bytes >> 20) + " MB, which is the limit.";
  if (!has_quote_) {
    throw InputError(message + " Export the table without its long texts.");
  }
  throw AmbiguousInput(message + " Perhaps a quote opens there and is never closed.",
                       {{"Read quotes as ordinary text", {.quote = Quote::none}}});
}

}  // namespace eaglemine
