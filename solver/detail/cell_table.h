#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

#include "alphapo/base/detail/large_vector.h"

namespace alphapo::inline solver {

/// The bits of an IEEE half-precision number.
using Half = std::uint16_t;

/// Of a cell. Halves take half the memory, but their rounding sets a floor under the exploitability, and that floor
/// rises with the iterations.
enum class Precision { half, single };

/// The regrets of a subgame, or its average strategy. A cell holds the number for one move of one hand.
class CellTable {
 public:
  CellTable() = default;
  /// Every cell starts at 0.
  CellTable(std::size_t count, Precision precision);

  /// The most that such a table holds.
  static double bytes_needed(std::size_t count, Precision precision);

  Precision precision() const { return precision_; }

  /// `Cell` is `Half` or `float`, as the precision says.
  template <typename Cell>
  std::span<Cell> cells() {
    return stored<Cell>(*this);
  }
  template <typename Cell>
  std::span<const Cell> cells() const {
    return stored<Cell>(*this);
  }

  /// Copy from the cells that begin at `first`, and to them. The count is a multiple of `row_step`.
  void read(std::size_t first, std::span<float> numbers) const;
  void write(std::size_t first, std::span<const float> numbers);

  /// Whether every cell is finite and not negative, as those of an average are.
  bool holds_weights() const;

 private:
  template <typename Cell, typename Table>
  static auto& stored(Table& table) {
    if constexpr (std::is_same_v<Cell, Half>) {
      return table.halves_;
    } else {
      return table.singles_;
    }
  }

  Precision precision_ = Precision::half;
  // One of the two is empty.
  LargeVector<Half> halves_;
  LargeVector<float> singles_;
};

}  // namespace alphapo::inline solver
