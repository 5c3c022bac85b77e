#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace eaglemine {

/// Many short strings at four bytes of overhead each. They lie in blocks, so that growing never
/// copies the column.
class TextColumn {
 public:
  void push_back(std::string_view text) {
    if (size_ % block_rows == 0) {
      add_block();
    }
    Block& block = blocks_.back();
    block.bytes.append(text);
    block.ends.push_back(static_cast<std::uint32_t>(block.bytes.size()));
    ++size_;
  }

  [[nodiscard]] std::string_view operator[](std::size_t row) const {
    const Block& block = blocks_[row / block_rows];
    const std::size_t index = row % block_rows;
    const std::uint32_t begin = index == 0 ? 0 : block.ends[index - 1];
    return {block.bytes.data() + begin, block.ends[index] - begin};
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Keeps at most the first `rows`. Nothing may be appended afterwards.
  void truncate(std::size_t rows) { size_ = rows < size_ ? rows : size_; }

 private:
  static constexpr std::size_t block_rows = 4096;

  struct Block {
    std::string bytes;
    std::vector<std::uint32_t> ends;
  };

  void add_block() {
    Block next;
    next.ends.reserve(block_rows);
    if (!blocks_.empty()) {
      std::string& full = blocks_.back().bytes;
      if (full.capacity() > full.size() + (full.size() / 8)) {
        full.shrink_to_fit();
      }
      next.bytes.reserve(full.size() + (full.size() / 16));
    }
    blocks_.push_back(std::move(next));
  }

  std::vector<Block> blocks_;
  std::size_t size_ = 0;
};

}  // namespace eaglemine
