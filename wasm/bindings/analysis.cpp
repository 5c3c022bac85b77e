#include "core/analysis.hpp"

#include <emscripten/bind.h>

#include <string>

#include "core/digest.hpp"
#include "wasm/bindings/convert.hpp"

namespace eaglemine {
namespace {

struct Outcome {
  Histogram histogram;
  Result result;
  std::string digest;
};

val analyse_histogram(const val& histogram, const val& settings) {
  Outcome outcome{.histogram = from_js<Histogram>(histogram, "The histogram")};
  outcome.result = analyse(outcome.histogram, from_js<Settings>(settings));
  outcome.digest = digest(outcome.histogram, outcome.result);
  return to_js(outcome);
}

val settings_of_preset(const std::string& name) { return to_js(preset_settings(name)); }

void check(const val& settings) { check_settings(from_js<Settings>(settings)); }

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::function("analyseHistogram", &analyse_histogram);
  emscripten::function("presetSettings", &settings_of_preset);
  emscripten::function("checkSettings", &check);
}

}  // namespace eaglemine
