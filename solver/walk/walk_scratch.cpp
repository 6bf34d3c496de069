#include <algorithm>
#include <new>

#include "alphapo/solver/walk/walk.h"

namespace alphapo::inline solver {
namespace {

constexpr std::size_t rows_a_slab = 32;

hwy::AlignedFreeUniquePtr<float[]> zeroed_floats(std::size_t count) {
  hwy::AlignedFreeUniquePtr<float[]> floats = hwy::AllocateAligned<float>(count);
  if (!floats) throw std::bad_alloc();
  std::fill_n(floats.get(), count, 0.0F);
  return floats;
}

/// A step of a row is one cache line. With an odd number of them, the same hand of different rows falls into different
/// sets of the cache.
std::size_t stride_of(const Subgame& game) {
  const auto steps = static_cast<std::size_t>(game.boards().width() / row_step);
  return (steps | 1) * row_step;
}

}  // namespace

WalkScratch::WalkScratch(const Subgame& game)
    : stride_(stride_of(game)), visits_(game.moves().size()), zeros_(take_row()), spare_(take_row()) {
  for (auto& lanes : lanes_) lanes = zeroed_floats(stride_ * row_step);
}

double WalkScratch::bytes_needed(const Subgame& game) {
  // Before the last street every node waits for the next card, with a row of its own and one for its values. On the
  // last, rows are freed as soon as their endings have filled the lanes.
  constexpr double last_street_rows = 500;
  const double early_nodes = game.moves().size() - game.moves().levels().back().nodes;
  const double rows = 2 * early_nodes + last_street_rows;
  return rows * static_cast<double>(stride_of(game) * sizeof(float)) +
         static_cast<double>(game.moves().size() * sizeof(Visit));
}

void WalkScratch::add_rows() {
  slabs_.push_back(zeroed_floats(rows_a_slab * stride_));
  for (std::size_t row = 0; row < rows_a_slab; ++row) free_rows_.push_back(slabs_.back().get() + row * stride_);
}

}  // namespace alphapo::inline solver
