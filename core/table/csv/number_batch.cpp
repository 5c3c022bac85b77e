#include "core/table/csv/number_batch.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace eaglemine {
namespace {

template <class Lane>
using Lanes = xsimd::make_sized_batch_t<Lane, 16 / sizeof(Lane)>;
using Bytes = Lanes<std::uint8_t>;

/// 10^(16 - n).
constexpr std::array divisors{1e16, 1e15, 1e14, 1e13, 1e12, 1e11, 1e10, 1e9, 1e8,
                              1e7,  1e6,  1e5,  1e4,  1e3,  1e2,  1e1,  1e0};

/// The 16 bytes at `at` as digits. Any other byte gives more than 9.
Bytes digits_at(const char* at) {
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(at)) ^ Bytes('0');
}

/// All bits set in the first `count` bytes, which may be 0 to 16.
Bytes first_bytes(std::size_t count) {
  static constexpr std::array<std::uint64_t, 4> window{~0ULL, ~0ULL, 0, 0};
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(window.data()) + 16 - count);
}

/// How many of `digits` come before the first that is none.
std::size_t run_of(Bytes digits) {
  return std::countr_one(static_cast<std::uint32_t>((digits <= Bytes(9)).mask()));
}

/// The four numbers of four digits that `digits` spell. Each product joins neighbours.
Lanes<std::int32_t> fours_of(Bytes digits) {
  static_assert(std::endian::native == std::endian::little);
  const auto pairs = (xsimd::bitwise_cast<std::uint16_t>(digits) * ((10 << 8) + 1)) >> 8;
  const auto fours = (xsimd::bitwise_cast<std::uint32_t>(pairs) * ((100 << 16) + 1)) >> 16;
  return xsimd::bitwise_cast<std::int32_t>(fours);
}

/// A number as digits / divisor. Padded with zeros to 16 digits, those of 15 make an exact double,
/// as does the divisor. Their quotient is then correctly rounded (Clinger 1990).
struct Quotient {
  Bytes digits;
  double divisor = 1;
  /// `empty` if the field is not so simple.
  CellForm form = CellForm::empty;
};

char byte_of(DecimalMark mark) { return mark == DecimalMark::point ? '.' : ','; }

CellForm needing(DecimalMark mark) {
  return mark == DecimalMark::point ? CellForm::needs_point : CellForm::needs_comma;
}

[[gnu::always_inline]] inline Quotient quotient_of(std::string_view field, DecimalMark mark) {
  const bool negative = *field.data() == '-';
  const char* const first = field.data() + (negative ? 1 : 0);
  const std::size_t length = field.size() - (negative ? 1 : 0);
  const Bytes text = digits_at(first);
  const std::size_t whole = run_of(text);
  const Bytes in_whole = first_bytes(whole);
  const bool leading_zero = *first == '0';
  Quotient quotient{text & in_whole, negative ? -divisors[whole] : divisors[whole]};

  if (whole == length) {
    if (whole - 1 < 15 && (!leading_zero || field.size() == 1)) {
      quotient.form = CellForm::plain_integer;
    }
  } else if (whole > 0 && first[whole] == byte_of(mark)) {
    const Bytes digits = quotient.digits | (digits_at(first + 1) & ~in_whole);
    const std::size_t count = length - 1;
    if (run_of(digits) == count && (count < 16 || leading_zero)) {
      quotient.digits = digits & first_bytes(count);
      quotient.form = needing(mark);
      if (count - whole == 3 && whole <= 3 && !leading_zero) {
        quotient.form =
            mark == DecimalMark::point ? CellForm::unclear_point : CellForm::unclear_comma;
      }
    }
  }
  return quotient;
}

/// A field that is no simple quotient. Most are decimals with many digits, or with an exponent.
CellValue read_other(std::string_view field, DecimalMark mark) {
  const char* const first = field.data() + (field.starts_with('-') ? 1 : 0);
  const char* const end = field.data() + field.size();
  const std::size_t whole = run_of(digits_at(first));
  if (whole > 0 && first + whole < end && first[whole] == byte_of(mark)) {
    double value = 0;
    const fast_float::parse_options options(fast_float::chars_format::general, byte_of(mark));
    if (fast_float::from_chars_advanced(field.data(), end, value, options).ptr == end) {
      return {value, needing(mark)};
    }
  }
  return read_cell(field, mark);
}

constexpr std::size_t group_fields = 128;

// In steps, since the processor overlaps short chains of work far better than one long one.
[[gnu::noinline]] void read_group(std::span<const std::string_view> fields, DecimalMark mark,
                                  std::span<double> values, Tally& tally) {
  // NOLINTBEGIN(*-member-init): each is filled before it is read
  std::array<std::int32_t, 4 * group_fields> fours;
  std::array<CellForm, group_fields> forms;
  // NOLINTEND(*-member-init)
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Quotient quotient = quotient_of(fields[index], mark);
    fours_of(quotient.digits).store_unaligned(&fours[4 * index]);
    values[index] = quotient.divisor;
    forms[index] = quotient.form;
  }
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const auto eight = [&](std::size_t at) { return (fours[at] * 10'000) + fours[at + 1]; };
    values[index] = ((eight(4 * index) * 1e8) + eight((4 * index) + 2)) / values[index];
  }
  const auto own = std::span(forms).first(fields.size());
  std::uint8_t differences = 0;
  for (const CellForm form : own) {
    differences |= static_cast<std::uint8_t>(form) ^ static_cast<std::uint8_t>(own.front());
  }
  if (differences == 0 && own.front() != CellForm::empty) return tally.add(own.front(), own.size());
  for (std::size_t index = 0; index < own.size(); ++index) {
    if (own[index] == CellForm::empty) {
      const CellValue cell = read_other(fields[index], mark);
      values[index] = cell.value;
      own[index] = cell.form;
    }
    tally.add(own[index]);
  }
}

}  // namespace

void read_numbers(std::span<const std::string_view> fields, DecimalMark mark,
                  std::span<double> values, Tally& tally) {
  for (std::size_t first = 0; first < fields.size(); first += group_fields) {
    const std::size_t size = std::min(group_fields, fields.size() - first);
    read_group(fields.subspan(first, size), mark, values.subspan(first, size), tally);
  }
}

}  // namespace eaglemine
