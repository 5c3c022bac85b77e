#include "core/sql/queries.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>

#include "core/error.hpp"

namespace eaglemine {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
using Texts = std::vector<std::string>;

std::string join(const Texts& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

/// `value` lies in bins `first` to `last`. Both engines sort NaN above infinity, so it fails.
std::string within(const std::string& value, const Axis& axis, int first, int last) {
  return value +
         (first == 0 ? " > " + sql_number(-infinity) : " >= " + sql_number(axis.edges[first])) +
         " AND " + value + " < " +
         sql_number(last == axis.size() - 1 ? infinity : axis.edges[last + 1]);
}

std::string is_finite(const std::string& value) {
  return "abs(" + value + ") < " + sql_number(infinity);
}

/// What a row must meet to be counted at all, beyond having finite features.
Texts row_filters(Dialect dialect, const CountsLayout& layout) {
  Texts filters;
  for (std::size_t feature = 0; feature < layout.features.size(); ++feature) {
    const std::string value = number_in(dialect, layout.features[feature]);
    if (layout.binning == Binning::original) {
      filters.push_back(value + " > 0");
    }
    if (feature < layout.ranges.size() && layout.ranges[feature]) {
      filters.push_back(value + " BETWEEN " + sql_number(layout.ranges[feature]->low) + " AND " +
                        sql_number(layout.ranges[feature]->high));
    }
  }
  if (layout.count) {
    const std::string count = number_in(dialect, *layout.count);
    filters.push_back(count + " > 0 AND " + is_finite(count));
  }
  if (layout.weight) {
    filters.push_back(is_finite(number_in(dialect, *layout.weight)));
  }
  return filters;
}

/// The roundest number in the middle half of a bin.
std::string bin_name(const Axis& axis, int bin) {
  const double middle = (axis.edges[bin] / 2) + (axis.edges[bin + 1] / 2);
  const double slack = (axis.edges[bin + 1] / 4) - (axis.edges[bin] / 4);
  const double digits = -std::floor(std::log10(2 * slack));
  const double scale = std::pow(10.0, std::abs(digits));
  const double round =
      digits > 0 ? std::round(middle * scale) / scale : std::round(middle / scale) * scale;
  return sql_number(round >= axis.edges[bin] && round < axis.edges[bin + 1] ? round
                                                                            : axis.edges[bin]);
}

/// Finds a value's bin in two steps, a line of bins and then the bin, so a row costs about the
/// square root of the comparisons that one long CASE would.
std::string bin_expression(const std::string& value, const Axis& axis) {
  const int per_line = static_cast<int>(std::ceil(std::sqrt(axis.size())));
  if (axis.size() == 1) {
    return bin_name(axis, 0);
  }
  std::string text = "CASE";
  for (int first = 0; first < axis.size(); first += per_line) {
    const int last = std::min(first + per_line, axis.size()) - 1;
    std::string line;
    for (int bin = first; bin < last; ++bin) {
      line += " WHEN " + value + " < " + sql_number(axis.edges[bin + 1]);
      line += " THEN " + bin_name(axis, bin);
    }
    const double end = last == axis.size() - 1 ? infinity : axis.edges[last + 1];
    text += "\n      WHEN " + value + " < " + sql_number(end) + " THEN ";
    text += line.empty() ? bin_name(axis, last)
                         : "CASE" + line + " ELSE " + bin_name(axis, last) + " END";
  }
  return text + "\n    END";
}

/// `name`, lengthened until it differs from each of `taken`. Names in SQL ignore case.
std::string unused_name(std::string name, const Texts& taken) {
  const auto is_same = [&](const std::string& other) {
    return std::ranges::equal(name, other, [](unsigned char a, unsigned char b) {
      return std::tolower(a) == std::tolower(b);
    });
  };
  while (std::ranges::any_of(taken, is_same)) {
    name += '_';
  }
  return name;
}

void check_features(const CountsLayout& layout, std::size_t axes) {
  if (layout.features.size() != axes) {
    throw InputError("SQL needs one column name for each axis of the histogram.");
  }
}

/// Describes a set of bins axis by axis, joining neighbouring slices that look alike.
struct Outline {
  Dialect dialect;
  const CountsLayout& layout;
  const Histogram& histogram;
  std::vector<bool> is_member;

  /// For bins `begin` to `end`, which agree on all earlier axes; empty if none is a member.
  [[nodiscard]] std::string condition(BinIndex begin, BinIndex end, int axis) const {
    struct Run {
      int first;
      int last;
      std::string inner;
    };
    const bool is_last_axis = axis + 1 == histogram.features();
    std::vector<Run> runs;
    for (BinIndex bin = begin, next = begin; bin < end; bin = next) {
      const int slice = histogram.cell(bin)[axis];
      while (next < end && histogram.cell(next)[axis] == slice) {
        ++next;
      }
      std::string inner = is_last_axis ? (is_member[bin] ? "TRUE" : "")  //
                                       : condition(bin, next, axis + 1);
      if (!runs.empty() && runs.back().inner == inner) {
        runs.back().last = slice;
      } else {
        runs.push_back({slice, slice, std::move(inner)});
      }
    }
    const std::string value = number_in(dialect, layout.features[axis]);
    Texts options;
    for (const Run& run : runs) {
      if (!run.inner.empty()) {
        options.push_back(within(value, histogram.axes[axis], run.first, run.last) +
                          (is_last_axis ? "" : " AND " + run.inner));
      }
    }
    const std::string any = join(options, axis == 0 ? ")\n  OR (" : ") OR (");
    return options.size() > 1 ? "((" + any + "))" : any;
  }
};

}  // namespace

std::string counts_query(Dialect dialect, const CountsLayout& layout, std::string_view table) {
  const std::vector<Axis>& axes = layout.axes;
  check_features(layout, axes.size());
  Texts values;
  Texts bins;
  Texts keys;
  Texts outputs;
  Texts filters = row_filters(dialect, layout);
  for (std::size_t feature = 0; feature < axes.size(); ++feature) {
    const std::string value = number_in(dialect, layout.features[feature]);
    const std::string alias = "x" + std::to_string(feature + 1);
    const std::string key = "bin" + std::to_string(feature + 1);
    values.push_back(value + " AS " + alias);
    filters.push_back(is_finite(value));
    bins.push_back(bin_expression(alias, axes[feature]) + " AS " + key);
    keys.push_back("binned." + key);
    outputs.push_back(keys.back() + " AS " + quote_name(dialect, layout.features[feature]));
  }
  values.push_back((layout.count ? number_in(dialect, *layout.count) : "1") + " AS n");
  bins.emplace_back("n");
  outputs.push_back("CAST(sum(binned.n) AS BIGINT) AS " +
                    quote_name(dialect, unused_name("count", layout.features)));
  if (layout.weight) {
    values.push_back(number_in(dialect, *layout.weight) + " AS w");
    bins.emplace_back("w");
    outputs.push_back("sum(binned.w * binned.n) / sum(binned.n) AS " +
                      quote_name(dialect, unused_name("mean_weight", layout.features)));
  }
  outputs.push_back("CASE WHEN row_number() OVER (ORDER BY " + join(keys, ", ") + ") = 1 THEN '" +
                    write_layout(layout) + "' END AS " + std::string(layout_column));
  return "SELECT\n  " + join(outputs, ",\n  ") + "\nFROM (\n  SELECT\n    " +
         join(bins, ",\n    ") + "\n  FROM (\n    SELECT " + join(values, ", ") + "\n    FROM " +
         quote_table(dialect, table) + "\n    WHERE " + join(filters, "\n      AND ") +
         "\n  ) AS used\n) AS binned\nGROUP BY " + join(keys, ", ");
}

std::string bins_condition(Dialect dialect, const CountsLayout& layout, const Histogram& histogram,
                           std::span<const BinIndex> bins) {
  check_features(layout, histogram.axes.size());
  Outline outline{dialect, layout, histogram, std::vector<bool>(histogram.size())};
  for (const BinIndex bin : bins) {
    if (bin < 0 || bin >= histogram.size()) {
      throw InputError("The histogram has no bin " + std::to_string(bin) + ".");
    }
    outline.is_member[bin] = true;
  }
  if (bins.empty()) {
    return "FALSE";
  }
  Texts conditions = row_filters(dialect, layout);
  conditions.push_back(outline.condition(0, histogram.size(), 0));
  return join(conditions, "\n  AND ");
}

}  // namespace eaglemine
