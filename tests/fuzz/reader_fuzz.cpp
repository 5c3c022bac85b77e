// Any bytes give a table or a refusal, and the same one wherever the chunks end.

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "tests/core/table/read.hpp"

namespace eaglemine {
namespace {

ReadChoices choices_from(unsigned bits) {
  ReadChoices choices;
  if ((bits & 7U) < 5) {
    choices.separator = static_cast<Separator>(bits & 7U);
  }
  if (((bits >> 3U) & 3U) < 3) {
    choices.quote = static_cast<Quote>((bits >> 3U) & 3U);
  }
  if ((bits & 32U) == 0) {
    choices.header = (bits & 64U) != 0;
  }
  if ((bits & 128U) == 0) {
    choices.skip_lines = bits % 3;
  }
  return choices;
}

std::string outcome(std::string_view text, const ReadChoices& choices, std::size_t chunk_bytes,
                    std::size_t head_bytes) {
  try {
    const Read read(text, choices, chunk_bytes, head_bytes);
    std::string all;
    for (std::size_t row = 0; row < read.table.rows(); ++row) {
      all += std::to_string(read.table.line(row));
      for (int column = 0; column < read.table.column_count(); ++column) {
        all += read.table.text(column, row) + '\n';
        all += std::to_string(std::bit_cast<std::uint64_t>(read.table.numbers(column)[row]));
      }
    }
    return all;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace
}  // namespace eaglemine

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 3) {
    return 0;
  }
  const std::string text(data + 3, data + size);
  const eaglemine::ReadChoices choices = eaglemine::choices_from(data[0]);
  const std::size_t head_bytes = std::size_t{16} * (data[2] + 1U);
  if (eaglemine::outcome(text, choices, data[1] + 1U, head_bytes) !=
      eaglemine::outcome(text, choices, size, head_bytes)) {
    std::abort();
  }
  return 0;
}
