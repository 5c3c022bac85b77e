#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace eaglemine {

/// A set of cell numbers that tells each member's place in it, at 1.5 bits a cell of the grid.
class CellSet {
 public:
  explicit CellSet(std::uint32_t cells) : words_((cells / 64) + 1), ranks_(words_.size()) {}

  void insert(std::uint32_t cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }

  /// Call after the last insert and before the first rank. Returns the number of members.
  std::int32_t seal() {
    std::int32_t members = 0;
    for (std::size_t word = 0; word < words_.size(); ++word) {
      ranks_[word] = members;
      members += std::popcount(words_[word]);
    }
    return members;
  }

  /// How many members are below `cell`, which may be one past the last cell.
  [[nodiscard]] std::int32_t rank(std::uint32_t cell) const {
    const std::uint64_t below = (std::uint64_t{1} << (cell % 64)) - 1;
    return ranks_[cell / 64] + std::popcount(words_[cell / 64] & below);
  }

 private:
  std::vector<std::uint64_t> words_;
  std::vector<std::int32_t> ranks_;
};

}  // namespace eaglemine
