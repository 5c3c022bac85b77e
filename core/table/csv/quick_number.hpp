#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <xsimd/xsimd.hpp>

#include "core/table/csv/number.hpp"

namespace eaglemine {
namespace quick {

template <class Lane>
using Lanes = xsimd::make_sized_batch_t<Lane, 16 / sizeof(Lane)>;
using Bytes = Lanes<std::uint8_t>;

/// 10^(16 - n).
inline constexpr std::array divisors{1e16, 1e15, 1e14, 1e13, 1e12, 1e11, 1e10, 1e9, 1e8,
                                     1e7,  1e6,  1e5,  1e4,  1e3,  1e2,  1e1,  1e0};

/// The 16 bytes at `at` as digits. Any other byte gives more than 9.
inline Bytes digits_at(const char* at) {
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(at)) ^ Bytes('0');
}

/// All bits set in the first `count` bytes, which may be 0 to 16.
inline Bytes first_bytes(std::size_t count) {
  static constexpr std::array<std::uint64_t, 4> window{~0ULL, ~0ULL, 0, 0};
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(window.data()) + 16 - count);
}

/// How many of `digits` come before the first that is none.
inline std::size_t run_of(Bytes digits) {
  return std::countr_one(static_cast<std::uint32_t>((digits <= Bytes(9)).mask()));
}

/// The number that 16 digits spell. Each product joins neighbours: to pairs, fours, then eights.
inline double value_of(Bytes digits) {
  static_assert(std::endian::native == std::endian::little);
  const auto pairs = (xsimd::bitwise_cast<std::uint16_t>(digits) * ((10 << 8) + 1)) >> 8;
  const auto fours = (xsimd::bitwise_cast<std::uint32_t>(pairs) * ((100 << 16) + 1)) >> 16;
  std::array<std::uint64_t, 2> halves{};
  xsimd::bitwise_cast<std::uint64_t>(fours).store_unaligned(halves.data());
  const auto eight = [](std::uint64_t half) { return (half * ((10'000ULL << 32) + 1)) >> 32; };
  return static_cast<double>(
      static_cast<std::int64_t>((eight(halves[0]) * 100'000'000) + eight(halves[1])));
}

}  // namespace quick

/// Equals `read_cell(field, mark)`, and is several times as fast on numbers as programs write them:
/// it takes no branch per digit, since the processor cannot predict the length of a number.
/// `field` comes from the splitter: what follows it is readable and does not start with a digit.
[[gnu::always_inline]] inline CellValue read_field(std::string_view field, DecimalMark mark) {
  // Through a copy, so that the quick paths' result can stay in registers.
  const auto slowly = [&] {
    const CellValue cell = read_cell(field, mark);
    return CellValue{cell.value, cell.form};
  };
  const bool negative = *field.data() == '-';
  const char* const first = field.data() + (negative ? 1 : 0);
  const std::size_t length = field.size() - (negative ? 1 : 0);
  const quick::Bytes text = quick::digits_at(first);
  const std::size_t whole = quick::run_of(text);
  const quick::Bytes in_whole = quick::first_bytes(whole);
  const bool leading_zero = *first == '0';
  // Padded with zeros to 16 digits, those of 15 make an exact double, as does the divisor. Their
  // quotient is then correctly rounded (Clinger 1990).
  const double divisor = negative ? -quick::divisors[whole] : quick::divisors[whole];

  if (whole == length && whole - 1 < 15 && (!leading_zero || field.size() == 1)) {
    return {quick::value_of(text & in_whole) / divisor, CellForm::plain_integer};
  }
  const bool is_point = mark == DecimalMark::point;
  const char mark_byte = is_point ? '.' : ',';
  if (whole == 0 || whole >= length || first[whole] != mark_byte) {
    return slowly();
  }

  const quick::Bytes digits = (text & in_whole) | (quick::digits_at(first + 1) & ~in_whole);
  const std::size_t count = length - 1;
  CellForm form = is_point ? CellForm::needs_point : CellForm::needs_comma;
  if (quick::run_of(digits) == count && (count < 16 || leading_zero)) {
    if (count - whole == 3 && whole <= 3 && !leading_zero) {
      form = is_point ? CellForm::unclear_point : CellForm::unclear_comma;
    }
    return {quick::value_of(digits & quick::first_bytes(count)) / divisor, form};
  }
  double value = 0;
  const char* const end = first + length;
  const auto result = fast_float::from_chars_advanced(
      field.data(), end, value,
      fast_float::parse_options(fast_float::chars_format::general, mark_byte));
  return result.ptr == end ? CellValue{value, form} : slowly();
}

}  // namespace eaglemine
