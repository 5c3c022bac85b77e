#pragma once

#include <optional>
#include <span>

#include "core/histogram/distribution.hpp"

namespace eaglemine {

/// The values origin + k * step, for whole k.
struct Lattice {
  double origin = 0;
  double step = 1;
};

/// The lattice that nearly all of the rows lie on, such as integers or steps of 0.1, if any.
[[nodiscard]] std::optional<Lattice> find_lattice(std::span<const Run> runs);

}  // namespace eaglemine
