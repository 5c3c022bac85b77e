#include "core/table/csv/splitter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <xsimd/xsimd.hpp>

#include "core/table/limits.hpp"

namespace eaglemine {
namespace {

using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;

Bytes repeated(char byte) { return {static_cast<std::uint8_t>(byte)}; }

/// A bit for each of the 16 bytes at `at` that is a line break, `one` or `other`.
std::uint64_t stops_at(const char* at, Bytes one, Bytes other) {
  const auto bytes = Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(at));
  return ((bytes == one) | (bytes == other) | (bytes == repeated('\n')) | (bytes == repeated('\r')))
      .mask();
}

/// The first such byte from `at` on. The padding ends the search.
const char* find_stop(const char* at, Bytes one, Bytes other) {
  for (;; at += Bytes::size) {
    if (const std::uint64_t stops = stops_at(at, one, other); stops != 0) {
      return at + std::countr_zero(stops);
    }
  }
}

bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

/// Blanks, line breaks and both quotes lie below the digits, so one comparison clears most fields.
bool is_ordinary(char byte) { return static_cast<unsigned char>(byte) > '\''; }

std::string_view between(const char* first, const char* last) {
  return {first, static_cast<std::size_t>(last - first)};
}

}  // namespace

/// `find_stop` for a rising `at`. It keeps the bits of 64 bytes, so that most fields cost one
/// shift.
class Splitter::Stops {
 public:
  Stops(const char* at, char one, char other) : one_(repeated(one)), other_(repeated(other)) {
    scan(at);
  }

  [[gnu::always_inline]] const char* next(const char* at) {
    for (;; scan(at)) {
      if (const auto offset = static_cast<std::size_t>(at - first_); offset < 64) {
        if (const std::uint64_t ahead = bits_ >> offset; ahead != 0) {
          return at + std::countr_zero(ahead);
        }
        at = first_ + 64;
      }
    }
  }

 private:
  [[gnu::always_inline]] void scan(const char* at) {
    first_ = at;
    bits_ = 0;
    for (unsigned part = 0; part < 64; part += Bytes::size) {
      bits_ |= stops_at(at + part, one_, other_) << part;
    }
  }

  Bytes one_;
  Bytes other_;
  const char* first_ = nullptr;
  std::uint64_t bits_ = 0;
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
  std::size_t count = 0;
  unescaped_.clear();
  // Room for one more record than the batch needs, so that the records' spans stay valid.
  fields_.resize(std::min(max_fields + limits::columns, text.size() + 1) + 1);
  field_count_ = 0;
  end_ = text.data() + text.size();
  is_last_ = is_last;

  const char* at = text.data();
  Stops stops(at, separator_, other_separator_);
  while (at < end_ && field_count_ < max_fields) {
    const std::size_t first_field = field_count_;
    inner_line_breaks_ = 0;
    const char* stop = split_record(at, stops);
    if (static_cast<std::size_t>(stop - at) > limits::row_bytes) {
      refuse_long_row();
    }
    const bool is_return = *stop == '\r';
    if (!is_last && stop + (is_return ? 1 : 0) >= end_) {
      break;
    }
    records_[count++] = {.text = between(at, stop),
                         .fields = {&fields_[first_field], field_count_ - first_field},
                         .line = line_};
    line_ += 1 + inner_line_breaks_;
    at = stop + (is_return && stop[1] == '\n' ? 2 : 1);
  }
  if (line_ > limits::lines) {
    throw InputError("The file has more than a billion lines, which is the limit. Split it.");
  }
  text = between(std::min(at, end_), end_);
  return {records_.data(), count};
}

/// Returns the line break that ends the record, which is `end_` if the text ends first.
inline const char* Splitter::split_record(const char* at, Stops& stops) {
  const bool runs = separator_ == ' ';
  std::string_view* const first = &fields_[field_count_];
  std::string_view* field = first;
  for (;; ++at) {
    const char* stop = stops.next(at);
    if (is_ordinary(*at) && (stop == at || is_ordinary(stop[-1]))) [[likely]] {
      *field++ = between(at, stop);
      at = stop;
    } else if (runs && field != first && is_line_break(*skip_blanks(at))) {
      at = skip_blanks(at);
    } else {
      at = split_padded_or_quoted(at, *field++);
    }
    if (static_cast<std::size_t>(field - first) > limits::columns) [[unlikely]] {
      limits::check_columns(static_cast<std::size_t>(field - first));
    }
    if (is_line_break(*at)) {
      field_count_ += static_cast<std::size_t>(field - first);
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
