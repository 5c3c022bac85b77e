#pragma once

#include <span>
#include <string_view>

#include "core/table/csv/tally.hpp"

namespace eaglemine {

/// `read_cell` for many fields: writes their `values` and adds their forms to `tally`. It is
/// several times as fast on numbers as programs write them, since it takes no branch per digit.
/// The fields come from the splitter: what follows one is readable and is not a digit.
void read_numbers(std::span<const std::string_view> fields, DecimalMark mark,
                  std::span<double> values, Tally& tally);

}  // namespace eaglemine
