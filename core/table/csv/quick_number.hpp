#pragma once

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/table/csv/number.hpp"

namespace eaglemine {
namespace quick {

inline constexpr std::uint64_t zeros = 0x3030'3030'3030'3030;
inline constexpr std::array<std::uint64_t, 9> powers{
    1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};

struct Digits {
  std::uint64_t value = 0;
  std::size_t count = 0;
};

/// The run of up to eight digits at `at`. It takes no branch per digit, since the processor cannot
/// predict the length of a number.
inline Digits read_digits(const char* at) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  const std::uint64_t values = word ^ zeros;
  const std::uint64_t others = ((values + 0x7676'7676'7676'7676) | values) & 0x8080'8080'8080'8080;
  const auto count = static_cast<std::size_t>(std::countr_zero(others)) / 8;
  const std::size_t half_shift = 32 - (4 * count);  // In halves, as a shift by 64 is undefined.
  return {fast_float::parse_eight_digits_unrolled((values << half_shift << half_shift) | zeros),
          count};
}

/// The run of up to sixteen digits at `at`.
inline Digits read_long_digits(const char* at, std::size_t length, std::uint64_t& scale) {
  const Digits high = read_digits(at);
  scale = powers[high.count];
  if (length <= 8 || high.count < 8) {
    return high;
  }
  const Digits low = read_digits(at + 8);
  scale *= powers[low.count];
  return {(high.value * powers[low.count]) + low.value, 8 + low.count};
}

}  // namespace quick

/// Equals `read_cell(field, mark)`, and is several times as fast on numbers as programs write them.
/// `field` comes from the splitter: what follows it is readable and does not start with a digit.
[[gnu::always_inline]] inline CellValue read_field(std::string_view field, DecimalMark mark) {
  const bool negative = *field.data() == '-';
  const char* const first = field.data() + (negative ? 1 : 0);
  const char* const end = field.data() + field.size();
  std::uint64_t scale = 1;
  const quick::Digits whole =
      quick::read_long_digits(first, static_cast<std::size_t>(end - first), scale);
  const char* const after = first + whole.count;
  const double sign = negative ? -1 : 1;
  const bool leading_zero = *first == '0';

  if (after == end) {
    if (whole.count - 1 < 15 && (!leading_zero || field.size() == 1)) {
      return {sign * static_cast<double>(static_cast<std::int64_t>(whole.value)),
              CellForm::plain_integer};
    }
    return read_cell(field, mark);
  }
  const bool is_point = mark == DecimalMark::point;
  const char mark_byte = is_point ? '.' : ',';
  if (whole.count == 0 || *after != mark_byte) {
    return read_cell(field, mark);
  }

  const auto places = static_cast<std::size_t>(end - after - 1);
  const quick::Digits fraction = quick::read_long_digits(after + 1, places, scale);
  CellForm form = is_point ? CellForm::needs_point : CellForm::needs_comma;
  if (fraction.count == places && whole.count + places <= (whole.value == 0 ? 16 : 15)) {
    if (places == 3 && whole.count <= 3 && !leading_zero) {
      form = is_point ? CellForm::unclear_point : CellForm::unclear_comma;
    }
    // Both operands are exact doubles, so their quotient is correctly rounded (Clinger 1990).
    const auto digits = static_cast<std::int64_t>((whole.value * scale) + fraction.value);
    return {
        sign * static_cast<double>(digits) / static_cast<double>(static_cast<std::int64_t>(scale)),
        form};
  }
  double value = 0;
  const auto result = fast_float::from_chars_advanced(
      field.data(), end, value,
      fast_float::parse_options(fast_float::chars_format::general, mark_byte));
  return result.ptr == end ? CellValue{value, form} : read_cell(field, mark);
}

}  // namespace eaglemine
