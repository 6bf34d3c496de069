#pragma once

#include <span>

#include "alphapo/solver/detail/cell_table.h"

namespace alphapo::inline solver {

/// Convert between halves and floats. Both spans have the same size, which is a multiple of `row_step`.
void widen_cells(std::span<const Half> cells, std::span<float> numbers);
void narrow_cells(std::span<const float> numbers, std::span<Half> cells);

}  // namespace alphapo::inline solver
