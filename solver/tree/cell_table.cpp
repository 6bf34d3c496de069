#include "alphapo/solver/detail/cell_table.h"

#include <algorithm>
#include <cmath>

#include "alphapo/solver/walk/cells.h"

namespace alphapo::inline solver {

CellTable::CellTable(std::size_t count, Precision precision)
    : precision_(precision),
      halves_(precision == Precision::half ? count : 0),
      singles_(precision == Precision::single ? count : 0) {}

double CellTable::bytes_needed(std::size_t count, Precision precision) {
  const std::size_t cell_bytes = precision == Precision::half ? sizeof(Half) : sizeof(float);
  return static_cast<double>(count * cell_bytes + HugePageAllocator<Half>::page);  // it takes whole pages
}

void CellTable::read(std::size_t first, std::span<float> numbers) const {
  if (precision_ == Precision::half) return widen_cells(cells<Half>().subspan(first, numbers.size()), numbers);
  std::ranges::copy(cells<float>().subspan(first, numbers.size()), numbers.begin());
}

void CellTable::write(std::size_t first, std::span<const float> numbers) {
  if (precision_ == Precision::half) return narrow_cells(numbers, cells<Half>().subspan(first, numbers.size()));
  std::ranges::copy(numbers, cells<float>().subspan(first).begin());
}

bool CellTable::holds_weights() const {
  constexpr Half infinity = 0x7c00;  // the patterns above it are NaN, and then the negative numbers
  return std::ranges::all_of(halves_, [](Half cell) { return cell < infinity; }) &&
         std::ranges::all_of(singles_, [](float cell) { return cell >= 0 && std::isfinite(cell); });
}

}  // namespace alphapo::inline solver
