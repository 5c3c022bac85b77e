#include "core/rows/sorted_rows.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>
#include <string_view>

namespace eaglemine {
namespace {

constexpr std::uint64_t no_value = std::numeric_limits<std::uint64_t>::max();
/// A stretch this short is sorted outright.
constexpr std::size_t short_stretch = 2048;

std::uint64_t number_key(double value, bool descending) {
  if (!std::isfinite(value)) {
    return no_value;
  }
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  const auto bits = std::bit_cast<std::uint64_t>((descending ? -value : value) + 0.0);
  return (bits & sign) != 0 ? ~bits : bits | sign;
}

std::uint64_t text_key(std::string_view text, std::size_t skipped, bool descending) {
  if (text.empty()) {
    return no_value;
  }
  std::uint64_t key = 0;
  for (std::size_t i = skipped; i < skipped + sizeof key; ++i) {
    key = (key << 8) | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
  }
  return std::min(descending ? ~key : key, no_value - 1);
}

/// Ids often share a prefix, which would leave a key nothing to tell them apart by.
std::size_t shared_prefix(const Cells& cells, const auto& entries) {
  Cells::Buffer buffer{};
  std::optional<std::string_view> prefix;
  for (const auto& entry : entries) {
    if (const std::string_view text = cells.text(entry.row, buffer); !text.empty()) {
      const std::string_view so_far = prefix.value_or(text);
      prefix = so_far.substr(0, std::ranges::mismatch(so_far, text).in1 - so_far.begin());
    }
  }
  return prefix ? prefix->size() : 0;
}

double value_of(const LabelledRows& rows, SortKey by, RowIndex row) {
  if (by == SortKey::row) {
    return row;
  }
  const BinIndex bin = rows.row_bins[row];
  if (bin < 0) {
    return NAN;
  }
  return by == SortKey::score ? rows.scores[bin] : rows.labels[bin];
}

}  // namespace

SortedRows::SortedRows(const LabelledRows& rows, const Selection& selection, const RowOrder& order)
    : rows_(&rows), order_(order) {
  const BinFilter is_selected(selection, rows.labels);
  entries_.reserve(std::ranges::count_if(rows.row_bins, std::cref(is_selected)));
  for (RowIndex row = 0; row < rows.row_bins.size(); ++row) {
    if (is_selected(rows.row_bins[row])) {
      entries_.push_back({.key = 0, .row = row});
    }
  }
  cuts_ = {0, entries_.size()};

  const std::optional<Cells> cells = sort_cells();
  if (cells && cells->is_text()) {
    const std::size_t skipped = shared_prefix(*cells, entries_);
    Cells::Buffer buffer{};
    for (Entry& entry : entries_) {
      entry.key = text_key(cells->text(entry.row, buffer), skipped, order.descending);
    }
    return;
  }
  for (Entry& entry : entries_) {
    const double value = cells ? cells->number(entry.row) : value_of(rows, order.by, entry.row);
    entry.key = number_key(value, order.descending);
  }
}

std::optional<Cells> SortedRows::sort_cells() const {
  if (order_.by == SortKey::id) {
    return Cells::ids(*rows_->table, rows_->id_column);
  }
  if (order_.by == SortKey::column) {
    return Cells::values(*rows_->table, order_.column);
  }
  return std::nullopt;
}

std::vector<RowIndex> SortedRows::page(std::size_t offset, std::size_t limit) {
  const std::optional<Cells> cells = sort_cells();
  const Cells* const texts = cells && cells->is_text() ? &*cells : nullptr;
  Cells::Buffer buffer{};
  const auto before = [&](const Entry& a, const Entry& b) {
    if (a.key != b.key) {
      return a.key < b.key;
    }
    const int sign =
        texts != nullptr ? texts->text(a.row, buffer).compare(texts->text(b.row, buffer)) : 0;
    return sign != 0 ? (sign < 0) != order_.descending : a.row < b.row;
  };

  offset = std::min(offset, size());
  const std::size_t end = offset + std::min(limit, size() - offset);
  Entry* const entries = entries_.data();
  for (std::size_t next = offset; next < end;) {
    const auto cut = cuts_.upper_bound(next);
    const std::size_t low = *std::prev(cut);
    const std::size_t high = *cut;
    if (high - low <= short_stretch) {
      std::sort(entries + low, entries + high, before);
      next = high;
    } else {
      const std::size_t middle = low + ((high - low) / 2);
      std::nth_element(entries + low, entries + middle, entries + high, before);
      cuts_.insert(middle);
    }
  }

  std::vector<RowIndex> rows;
  for (std::size_t i = offset; i < end; ++i) {
    rows.push_back(RowIndex{entries[i].row});
  }
  return rows;
}

}  // namespace eaglemine
