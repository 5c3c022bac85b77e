#include "core/sql/counts_layout.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "core/histogram/histogram.hpp"
#include "core/number_text.hpp"
#include "core/sql/dialect.hpp"

namespace eaglemine {
namespace {

template <class Number>
std::string joined(const std::vector<Number>& numbers) {
  std::string text;
  for (const Number number : numbers) {
    text += (text.empty() ? "" : "/") + exact_text(number);
  }
  return text;
}

std::string escaped(std::string_view name) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string text;
  for (const unsigned char byte : name) {
    text += byte < 0x80 && (std::isalnum(byte) != 0 || byte == '_')
                ? std::string(1, static_cast<char>(byte))
                : std::string{'%', hex[byte / 16], hex[byte % 16]};
  }
  return text;
}

void require(bool holds) {
  if (!holds) {
    throw InputError("The bins in column “" + std::string(layout_column) +
                     "” are cut off or damaged. Save the query's result again, as it is.");
  }
}

class LayoutReader {
 public:
  explicit LayoutReader(std::string_view text) : rest_(text) {}

  bool take(std::string_view word) {
    const bool found = rest_.starts_with(word);
    rest_.remove_prefix(found ? word.size() : 0);
    return found;
  }

  std::vector<double> numbers(std::string_view key) {
    require(take(key));
    std::vector<double> values;
    while (!rest_.empty() && rest_.front() != '&') {
      require(values.empty() || take("/"));
      double value = 0;
      const auto parsed = fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
      require(parsed.ec == std::errc() && !std::isnan(value));
      rest_.remove_prefix(parsed.ptr - rest_.data());
      values.push_back(value);
    }
    return values;
  }

  double number(std::string_view key) {
    const std::vector<double> values = numbers(key);
    require(values.size() == 1);
    return values.front();
  }

  std::optional<std::string> name(std::string_view key) {
    if (!take(key)) {
      return std::nullopt;
    }
    std::string text;
    while (!rest_.empty() && rest_.front() != '&') {
      auto byte = static_cast<unsigned char>(rest_.front());
      if (take("%")) {
        const std::string_view digits = rest_.substr(0, 2);
        const char* end = digits.data() + digits.size();
        require(digits.size() == 2 && std::from_chars(&digits.front(), end, byte, 16).ptr == end);
        rest_.remove_prefix(1);
      }
      rest_.remove_prefix(1);
      text += static_cast<char>(byte);
    }
    return text;
  }

 private:
  std::string_view rest_;
};

Axis read_axis(LayoutReader& reader) {
  Axis axis;
  axis.scale = reader.take("&log") ? Scale::log : Scale::linear;
  axis.is_degree = reader.take("&degree");
  axis.step = reader.number("&step=");
  axis.edges = reader.numbers("&edges=");
  axis.widths = reader.numbers("&widths=");
  for (const double bin : reader.numbers("&breaks=")) {
    require(bin >= 0 && bin < axis.size());
    axis.breaks.push_back(static_cast<std::int32_t>(bin));
  }
  return axis;
}

}  // namespace

std::string write_layout(const CountsLayout& layout) {
  std::string text = "v1";
  for (std::size_t feature = 0; feature < layout.axes.size(); ++feature) {
    const Axis& axis = layout.axes[feature];
    text += "&feature=" + escaped(layout.features[feature]) + "&range=";
    if (feature < layout.ranges.size() && layout.ranges[feature]) {
      text += joined(std::vector{layout.ranges[feature]->low, layout.ranges[feature]->high});
    }
    text += std::string(axis.scale == Scale::log ? "&log" : "") + (axis.is_degree ? "&degree" : "");
    text += "&step=" + exact_text(axis.step) + "&edges=" + joined(axis.edges);
    text += "&widths=" + joined(axis.widths) + "&breaks=" + joined(axis.breaks);
  }
  text += layout.count ? "&count=" + escaped(*layout.count) : "";
  text += layout.weight ? "&weight=" + escaped(*layout.weight) : "";
  return text + (layout.binning == Binning::original ? "&positive&end" : "&end");
}

CountsLayout read_layout(std::string_view text) {
  LayoutReader reader(text);
  require(reader.take("v1"));
  CountsLayout layout;
  while (const auto feature = reader.name("&feature=")) {
    layout.features.push_back(*feature);
    const std::vector<double> ends = reader.numbers("&range=");
    require(ends.empty() || ends.size() == 2);
    layout.ranges.push_back(ends.empty() ? std::nullopt : std::optional(Range{ends[0], ends[1]}));
    layout.axes.push_back(read_axis(reader));
  }
  layout.count = reader.name("&count=");
  layout.weight = reader.name("&weight=");
  layout.binning = reader.take("&positive") ? Binning::original : Binning::adaptive;
  require(reader.take("&end"));
  check_axes(layout.axes);
  return layout;
}

CountsLayout find_layout(const Table& table, int column) {
  std::string found;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    // Exporters write the other cells, which are NULL, in many ways.
    if (std::string text = table.text(column, row); text.starts_with("v1&") && text != found) {
      if (!found.empty()) {
        throw InputError(
            "The file joins counts from different queries, which cannot be added. "
            "Run one query on all the data.");
      }
      found = std::move(text);
    }
  }
  return read_layout(found);
}

}  // namespace eaglemine
