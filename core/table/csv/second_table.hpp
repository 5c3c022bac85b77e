#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/table/csv/layout.hpp"

namespace eaglemine {

/// Refuses a text in which another table follows the first: a line of distinct words that stands
/// below an empty line or shares a name with the header, and has numbers right below it.
class SecondTableWatch {
 public:
  /// The column with the most numbers, where a word gives a header away.
  [[nodiscard]] static std::size_t telling_column(const Layout& layout);

  /// `see` needs a record of full width if the watch is alert, or its telling field is a word.
  [[nodiscard]] bool is_alert() const { return is_alert_; }
  [[nodiscard]] static bool is_telling(std::string_view field) { return starts_with_letter(field); }

  /// Takes the records it needs, and all that are not plain rows, in order. Throws InputError.
  void see(const Record& record, RecordKind kind, const Layout& layout, std::size_t column);

 private:
  static bool starts_with_letter(std::string_view field) {
    return !field.empty() && static_cast<unsigned char>((field[0] | ' ') - 'a') < 26;
  }

  bool is_alert_ = true;
  /// No number has come since the header, which may have several lines.
  bool in_header_ = true;
  /// The line below the latest empty one and any titles.
  std::uint32_t line_after_gap_ = 0;
  /// The line of the previous record, if it may be a header.
  std::uint32_t suspect_line_ = 0;
  std::size_t suspect_fields_ = 0;
  bool suspect_shares_name_ = false;
};

}  // namespace eaglemine
