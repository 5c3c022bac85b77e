#include "core/histogram/adaptive_axis.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "core/histogram/uneven_steps.hpp"

namespace eaglemine {
namespace {

/// A bin as seen from the bulk: its far edge, and its width relative to the ruler's.
struct Stride {
  double edge = 0;
  double width = 1;
  bool is_break = false;
};

/// Walks from the low end of the bulk, up (`direction` 1) or down (-1), a bin at a time.
struct Walker {
  const Ruler* ruler;
  double direction;
  /// How much wider bins are outside the bulk.
  double stretch;

  [[nodiscard]] bool is_past(double value, double edge) const {
    return direction > 0 ? value >= edge : value < edge;
  }

  [[nodiscard]] double width_at(double edge) const {
    return direction < 0 || edge > ruler->high ? ruler->width * stretch : ruler->width;
  }

  /// The near edge of a bin that holds `value` in its middle, or as its first lattice point.
  [[nodiscard]] double edge_before(double value) const {
    if (!ruler->lattice) {
      return ruler->value(ruler->position(value) - (direction * ruler->width / 2));
    }
    const auto [origin, step] = *ruler->lattice;
    return origin + ((std::round((value - origin) / step) - (direction / 2)) * step);
  }

  [[nodiscard]] Stride bin_from(double edge) const {
    const double width = width_at(edge);
    const double far = ruler->value(ruler->position(edge) + (direction * width));
    Stride stride{far, width / ruler->width};
    if (ruler->lattice) {
      const double steps = std::abs(far - edge) / ruler->lattice->step;
      const double whole_steps = std::max(1.0, std::round(steps));
      stride.edge = edge + (direction * whole_steps * ruler->lattice->step);
      stride.width *= whole_steps / std::max(steps, 0.5);
      if (ruler->scale == Scale::log && ruler->low >= 0) {
        // Near zero a step spans many bins of a true logarithm, and would pile their rows up.
        const double middle = std::midpoint(edge, stride.edge);
        const double knee = std::min(ruler->knee, ruler->lattice->step);
        stride.width *= std::hypot(ruler->knee, middle) / std::hypot(knee, middle);
      }
    }
    stride.width = rounded_width(stride.width);
    return stride;
  }

  /// Bins from `edge` to the last of `runs`, or to `most` bins if that is sooner.
  [[nodiscard]] std::vector<Stride> walk(std::span<const Run> runs, double edge, int most) const {
    std::vector<Stride> strides;
    for (std::size_t at = 0; at < runs.size(); ++at) {
      const Run& run = runs[direction > 0 ? at : runs.size() - 1 - at];
      const double near = direction > 0 ? run.low : run.high;
      const double far = direction > 0 ? run.high : run.low;
      if (!is_past(far, edge)) continue;
      const double gap = (ruler->position(near) - ruler->position(edge)) * direction;
      if (gap > ruler->break_bins * width_at(edge)) {
        const double resume = edge_before(near);
        edge = std::isfinite(resume) && is_past(near, resume) ? resume : std::nextafter(near, edge);
        strides.push_back({edge, 1, true});
      }
      while (is_past(far, edge)) {
        if (static_cast<int>(strides.size()) >= most) return strides;
        Stride stride = bin_from(edge);
        // Far out, a bin can be narrower than the spacing of doubles. It then takes the whole run.
        if (!((stride.edge - edge) * direction > 0) || !std::isfinite(stride.edge)) {
          stride = {std::nextafter(far, direction * HUGE_VAL)};
        }
        strides.push_back(stride);
        edge = stride.edge;
      }
    }
    return strides;
  }
};

Axis axis_of(const Ruler& ruler, double start, std::span<const Stride> down,
             std::span<const Stride> up) {
  Axis axis;
  axis.scale = ruler.scale;
  const auto add = [&](const Stride& stride) {
    if (stride.is_break) axis.breaks.push_back(static_cast<int>(axis.widths.size()));
    axis.widths.push_back(stride.width);
    axis.edges.push_back(stride.edge);
  };
  std::for_each(down.rbegin(), down.rend(), add);
  axis.edges.push_back(start);
  std::ranges::for_each(up, add);
  if (ruler.lattice) {
    axis.step = ruler.lattice->step;
    axis.is_degree = ruler.scale == Scale::log && ruler.low >= 0 && ruler.low < 10 * axis.step;
  }
  return axis;
}

}  // namespace

Axis adaptive_axis(std::span<const Run> runs, const Ruler& ruler, int most_bins) {
  const double before = Walker{&ruler, 1, 1}.edge_before(ruler.low);
  const double start = before <= ruler.low ? before : ruler.low;
  Ruler widened = ruler;
  for (double stretch = 1;; stretch *= 2) {
    const auto down = Walker{&widened, -1, stretch}.walk(runs, start, most_bins + 1);
    const auto up = Walker{&widened, 1, stretch}.walk(runs, start, most_bins + 1);
    if (static_cast<int>(down.size() + up.size()) <= most_bins) {
      const Axis axis = axis_of(ruler, start, down, up);
      return ruler.lattice ? axis : fit_to_uneven_steps(axis, runs, widened);
    }
    // Past this, it is the bulk's own breaks that take too many bins.
    if (stretch >= 512) {
      widened.width *= 2;
      stretch /= 2;
    }
  }
}

}  // namespace eaglemine
