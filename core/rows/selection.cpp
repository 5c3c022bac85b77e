#include "core/rows/selection.hpp"

#include <string>
#include <utility>

#include "core/error.hpp"

namespace eaglemine {

BinFilter::BinFilter(const Selection& selection, std::span<const ClusterId> labels)
    : takes_skipped_(selection.kind == SelectionKind::all),
      takes_(labels.size(), takes_skipped_ ? 1 : 0) {
  if (selection.kind == SelectionKind::bins) {
    for (const BinIndex bin : selection.bins) {
      if (bin < 0 || std::cmp_greater_equal(bin, labels.size())) {
        throw InputError("There is no bin " + std::to_string(bin) + " in this histogram.");
      }
      takes_[bin] = 1;
    }
  } else if (selection.kind != SelectionKind::all) {
    const ClusterId label = selection.kind == SelectionKind::cluster ? selection.id : outlier_label;
    for (std::size_t bin = 0; bin < labels.size(); ++bin) {
      takes_[bin] = labels[bin] == label ? 1 : 0;
    }
  }
}

}  // namespace eaglemine
