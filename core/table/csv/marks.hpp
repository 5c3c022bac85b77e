#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <xsimd/xsimd.hpp>

namespace eaglemine {

/// Blanks, line breaks and both quotes lie below the digits, so one comparison finds them all.
inline constexpr char last_special_byte = '\'';

/// Lists where a text has a separator or a special byte, a window at a time. As in simdjson, this
/// takes almost no branch that depends on the text, and leaves a field to cost a load or two.
class Marks {
 public:
  /// 64 line breaks must follow `end`.
  Marks(const char* end, char separator) : end_(end), separator_(separator) {}

  /// The marks of a window that starts at `at`, or past what has been listed. Never empty.
  [[gnu::noinline]] std::span<const char* const> list_from(const char* at) {
    const char** next = marks_.data();
    const Bytes separator(static_cast<std::uint8_t>(separator_));
    const char* block = listed_ != nullptr && listed_ > at ? listed_ : at;
    const char* const end = end_;
    for (; block <= end && next < marks_.data() + least_marks; block += 64) {
      std::uint64_t bits = 0;
      for (unsigned part = 0; part < 64; part += Bytes::size) {
        const auto bytes =
            Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(block + part));
        bits |= ((bytes <= Bytes(last_special_byte)) | (bytes == separator)).mask() << part;
      }
      const char** slot = next;
      next += std::popcount(bits);
      // Eight at a time, whether there are so many or not.
      do {
        for (int count = 0; count < 8; ++count, bits &= bits - 1) {
          *slot++ = block + std::countr_zero(bits);
        }
      } while (bits != 0);
    }
    listed_ = block;
    return {marks_.data(), next};
  }

 private:
  using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;
  static constexpr std::size_t least_marks = 1024;

  const char* end_;
  const char* listed_ = nullptr;
  char separator_;
  std::array<const char*, least_marks + 64> marks_{};
};

/// Walks through the marks of a text.
class MarkCursor {
 public:
  explicit MarkCursor(Marks& marks) : marks_(&marks) {}

  /// Some of the marks from `at` on that have not been passed yet. Never empty.
  [[gnu::always_inline]] std::span<const char* const> ahead(const char* at) {
    while (next_ != last_ && *next_ < at) {
      ++next_;
    }
    if (next_ == last_) [[unlikely]] {
      const auto listed = marks_->list_from(at);
      next_ = listed.data();
      last_ = next_ + listed.size();
    }
    return {next_, last_};
  }

  void pass(std::size_t marks) { next_ += marks; }

  /// Passes the first of them, and returns it.
  [[gnu::always_inline]] const char* next(const char* at) {
    if (next_ == last_ || *next_ < at) [[unlikely]] {
      ahead(at);
    }
    return *next_++;
  }

 private:
  Marks* marks_;
  const char* const* next_ = nullptr;
  const char* const* last_ = nullptr;
};

}  // namespace eaglemine
