#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/histogram/binning.hpp"
#include "core/table/table.hpp"

namespace eaglemine {

/// The column of a counts file whose first cell holds its `CountsLayout`. Before it stand one
/// column for each feature, the count and, if there is a weight, its mean.
inline constexpr std::string_view layout_column = "eaglemine_bins";

/// How the rows of a database table become a histogram.
struct CountsLayout {
  std::vector<Axis> axes;
  /// Column names in that table: one feature for each axis.
  std::vector<std::string> features;
  std::optional<std::string> count;
  std::optional<std::string> weight;
  /// Per feature; may be shorter.
  std::vector<std::optional<Range>> ranges;
  Binning binning = Binning::adaptive;
};

/// One word without quotes, commas or spaces, so that no exporter needs to escape it:
/// `v1&feature=a%20b&range=&log&step=1&edges=0/1/2&widths=1/1&breaks=&…&end`.
[[nodiscard]] std::string write_layout(const CountsLayout& layout);

/// Gives back the very same numbers. Throws InputError if `text` is cut off or damaged.
[[nodiscard]] CountsLayout read_layout(std::string_view text);

/// The layout in `column`, in whichever row it stands. Files of counts may be joined end to end,
/// so it may stand in several. Throws InputError if it stands in none, or if they differ.
[[nodiscard]] CountsLayout find_layout(const Table& table, int column);

}  // namespace eaglemine
