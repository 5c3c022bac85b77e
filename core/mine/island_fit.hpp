#pragma once

#include <span>

#include "core/histogram/histogram.hpp"
#include "core/model/model.hpp"
#include "core/settings.hpp"

namespace eaglemine {

/// Fits `bins` as `settings` say, with `components` Gaussians.
[[nodiscard]] Model fit_island(const Histogram& histogram, const Bins& bins, int components,
                               const Settings& settings);

/// Does `model` describe `bins`? By `settings.test`: the Anderson-Darling test, or a Poisson
/// likelihood-ratio test that the model accounts for the rows of each of `branches`.
[[nodiscard]] TestOutcome test_fit(const Histogram& histogram, const Bins& bins, const Model& model,
                                   std::span<const Bins* const> branches, const Settings& settings);

}  // namespace eaglemine
