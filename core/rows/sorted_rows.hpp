#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/rows/cells.hpp"
#include "core/rows/selection.hpp"

namespace eaglemine {

enum class SortKey : std::uint8_t { row, id, cluster, score, column };

/// Ties keep the order of the file, and rows without a value come last in both directions.
/// Text is ordered by its UTF-8 bytes.
struct RowOrder {
  SortKey by = SortKey::row;
  int column = 0;
  bool descending = false;

  bool operator==(const RowOrder&) const = default;
};

/// The rows of a selection in some order, sorted only where a page is asked for.
///
/// The first page takes time linear in the rows; each later one reuses the partitions made so far.
class SortedRows {
 public:
  /// `rows` must outlive it.
  SortedRows(const LabelledRows& rows, const Selection& selection, const RowOrder& order);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::vector<RowIndex> page(std::size_t offset, std::size_t limit);

 private:
#pragma pack(push, 4)
  struct Entry {
    /// Orders like the row's value. For text it holds only eight bytes, so ties need the text.
    std::uint64_t key;
    RowIndex row;
  };
#pragma pack(pop)

  [[nodiscard]] std::optional<Cells> sort_cells() const;
  [[nodiscard]] bool is_text() const { return cells_ && cells_->is_text(); }
  [[nodiscard]] std::size_t shared_prefix() const;
  [[nodiscard]] bool before(const Entry& a, const Entry& b) const;
  /// Fills `entries_` with the first `count` rows of the order, unsorted.
  void collect(std::size_t count);

  const LabelledRows* rows_;
  RowOrder order_;
  BinFilter is_selected_;
  std::optional<Cells> cells_;
  std::size_t size_;
  std::vector<Entry> entries_;
  /// Every entry before a cut sorts before every entry after it.
  std::set<std::size_t> cuts_;
};

}  // namespace eaglemine
