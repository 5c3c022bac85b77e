#include "core/tree/shoulder.hpp"

#include <algorithm>

#include "core/tree/contrast.hpp"
#include "core/tree/evidence.hpp"

namespace eaglemine {
namespace {

/// No expectation is trusted to better than about 5%, however many rows it rests on.
constexpr double least_doubt = 0.003;
/// Ground with this much dispersion is rough: no polynomial follows it.
constexpr double rough_dispersion = 2;
/// A ridge too thin or too sparse for the fit still shows in the sides. They are the highest of
/// many noisy counts, so only this share of them is held against a box.
constexpr double trust_in_sides = 0.7;

/// Moves one side of `box` at a time, while that raises its evidence against `backdrop`.
Box sharpened(Box box, const Grid& grid, const Backdrop& backdrop) {
  const auto merit = [&](const Box& trial, double expected) {
    const double seen = grid.rows(trial);
    return seen > expected + 0.1 ? poisson_ratio(seen, expected + 0.1, least_doubt) : 0;
  };
  const Box room = overlap(grid.around(box, 2), backdrop.window());
  double expected = backdrop.rows(box);
  double best = merit(box, expected);
  for (bool improves = true; improves;) {
    improves = false;
    for (int move = 0; move < 4 * grid.features(); ++move) {
      const int axis = move / 4;
      const bool is_low_side = move % 2 == 0;
      const bool grows = move % 4 < 2;
      Box trial = box;
      int& side = (is_low_side ? trial.low : trial.high)[axis];
      const int before = side;
      side += grows == is_low_side ? -1 : 1;
      if (is_empty(trial) || !contains(room, trial.low) || !contains(room, trial.high)) continue;
      Box slice = box;
      slice.low[axis] = slice.high[axis] = grows ? side : before;
      const double moved = std::max(0.0, expected + ((grows ? 1 : -1) * backdrop.rows(slice)));
      if (const double value = merit(trial, moved); value > best + 1e-9) {
        best = value;
        box = trial;
        expected = moved;
        improves = true;
      }
    }
  }
  return box;
}

}  // namespace

Shoulder weigh_spot(const Box& spot, const Grid& grid, Backdrop::Form form) {
  const Backdrop first(grid, spot, form);
  // Most spots are only the curvature of a slope, and end here.
  if (grid.rows(spot) < 1.2 * first.rows(spot)) return {.box = spot, .is_hill = first.is_hill()};

  const Box box = sharpened(spot, grid, first);
  const Backdrop backdrop = box == spot ? first : Backdrop(grid, box, form);
  const Sides sides =
      fullest_sides(grid, box, form == Backdrop::Form::curved ? Ground::hill : Ground::slope);
  const double seen = grid.rows(box);
  const auto against = [&](double expected, double doubt, double dispersion) {
    const double ratio = seen > expected ? poisson_ratio(seen, expected, doubt + least_doubt) : 0;
    return Shoulder{box, seen, expected, ratio / dispersion, backdrop.is_hill()};
  };
  const double dispersion = backdrop.dispersion();
  const Shoulder fitted = against(std::max(backdrop.rows(box), trust_in_sides * sides.expected),
                                  backdrop.doubt(box) * dispersion, dispersion);
  const bool is_alone = seen > 5 * sides.fuller;
  const bool is_smooth = dispersion < rough_dispersion && !is_alone;
  // On the arc of a ridge, or of a cliff, the ground goes on as high to both sides.
  const bool may_be_arc = !is_smooth || seen < most_ridge_swing * fitted.expected;
  if (may_be_arc && seen < least_contrast * expected_on_bend(grid, box)) return {.box = box};
  // A box can lie flat in a curved sheet, which none of its sides then do.
  if (!is_smooth && grid.features() > 2 && seen < most_ridge_swing * sides.expected)
    return {.box = box};
  // On rough ground the sides are the better guide, unless the box is at the tip of a ridge.
  if (is_smooth || seen < 1.2 * sides.fuller) return fitted;
  const Shoulder compared = against(sides.expected, 0.3 / sides.expected, 1);
  return compared.evidence > fitted.evidence ? compared : fitted;
}

}  // namespace eaglemine
