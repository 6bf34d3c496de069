#pragma once

#include <span>

#include "alphapo/solver/detail/subgame.h"

namespace alphapo::inline solver {

/// Convert between cells and floats. Both spans have the same size, which is a multiple of `row_step`.
void widen_cells(std::span<const Cell> cells, std::span<float> numbers);
void narrow_cells(std::span<const float> numbers, std::span<Cell> cells);

/// Whether a cell is finite and not negative, as every one of an average is.
constexpr bool is_sound_average(Cell cell) {
  constexpr Cell infinity = 0x7c00;  // the patterns above it are NaN, and then the negative numbers
  return cell < infinity;
}

}  // namespace alphapo::inline solver
