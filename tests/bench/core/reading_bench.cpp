#include <benchmark/benchmark.h>

#include <cstdint>
#include <random>
#include <string>

#include "core/table/csv/reader.hpp"

namespace eaglemine {
namespace {

/// An id, a count and a decimal, each between `quote`s.
std::string made_text(std::int64_t rows, const std::string& quote) {
  std::mt19937 random(1);
  std::string text = "id,degree,score\n";
  for (std::int64_t row = 0; row < rows; ++row) {
    for (const std::string& field :
         {"account_" + std::to_string(row), std::to_string(1000 / (1 + (random() % 1000))),
          "0." + std::to_string(random())}) {
      text.append(quote).append(field).append(quote).append(",");
    }
    text.back() = '\n';
  }
  return text;
}

void reading(benchmark::State& state, const std::string& quote, const ColumnRequest& request) {
  constexpr std::size_t chunk = std::size_t{1} << 18;
  const std::string made = made_text(state.range(0), quote);
  const std::string_view text = made;
  for ([[maybe_unused]] auto iteration : state) {
    Reader reader(text.substr(0, chunk), false, {});
    Table table;
    while (reader.start(table, request)) {
      for (std::size_t at = 0; at < text.size(); at += chunk) {
        reader.feed(text.substr(at, chunk),
                    static_cast<double>(at + chunk) / static_cast<double>(text.size()));
      }
      reader.finish(table);
    }
    benchmark::DoNotOptimize(table);
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

BENCHMARK_CAPTURE(reading, numbers, "", {.numbers = {1, 2}})->Arg(100'000)->Arg(1'000'000);
BENCHMARK_CAPTURE(reading, quoted_numbers, "\"", {.numbers = {1, 2}})->Arg(1'000'000);
BENCHMARK_CAPTURE(reading, ids, "", {.text = {0}})->Arg(1'000'000);

}  // namespace
}  // namespace eaglemine
