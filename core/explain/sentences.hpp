#pragma once

#include "core/explain/explanation.hpp"

namespace eaglemine {

/// Fills in `summary` and `reasons`, for the page and the command alike.
void write_sentences(Explanation& explanation);

}  // namespace eaglemine
