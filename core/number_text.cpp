#include "core/number_text.hpp"

// std::to_chars would do, but its tables and a stream's locales add a sixth to the download.
#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#include <fmt/compile.h>

#include <array>

namespace eaglemine {

char* write_shortest(double value, char* first) {
  return fmt::format_to(first, FMT_COMPILE("{}"), value);
}

char* write_shortest(float value, char* first) {
  return fmt::format_to(first, FMT_COMPILE("{}"), value);
}

std::string exact_text(double value) {
  std::array<char, 32> text{};
  return {text.data(), write_shortest(value, text.data())};
}

}  // namespace eaglemine
