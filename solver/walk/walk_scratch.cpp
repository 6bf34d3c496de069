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

/// With its entry in the list of free rows, which may have grown to twice its size, and its share of its slab's
/// padding.
double bytes_a_row(const Subgame& game) {
  constexpr std::size_t slab_padding = 1024;
  constexpr std::size_t bookkeeping = 2 * sizeof(float*) + slab_padding / rows_a_slab;
  return static_cast<double>(stride_of(game) * sizeof(float) + bookkeeping);
}

/// The most rows that the decisions on one path down from a node hold, on the last street alone.
int rows_on_a_path(const MoveTree& moves, int index) {
  const MoveTree::Node& node = moves[index];
  int below = 0;
  for (int i = 0; i < node.child_count; ++i) below = std::max(below, rows_on_a_path(moves, node.child(i)));
  const bool is_last_street = node.level + 1 == std::ssize(moves.levels());
  return below + (is_last_street ? node.child_count : 0);
}

}  // namespace

WalkScratch::WalkScratch(const Subgame& game)
    : stride_(stride_of(game)), visits_(game.moves().size()), zeros_(take_row()), spare_(take_row()) {
  for (auto& lanes : lanes_) lanes = zeroed_floats(stride_ * row_step);
}

double WalkScratch::bytes_needed(const Subgame& game) {
  const MoveTree& moves = game.moves();
  const MoveTree::Level& last = moves.levels().back();
  // Before the last street every node waits for the next card with a row, and each line has another for its values.
  double lines = 0;
  for (const MoveTree::Level& level : moves.levels()) lines += level.deals;
  const double early_rows = moves.size() - last.nodes + lines;
  // On the last, only the endings in the two batches wait, and each keeps the rows on the path to it.
  constexpr int most_waiting = 2 * row_step;
  const double last_rows = std::min(last.nodes, most_waiting * (rows_on_a_path(moves, MoveTree::root) + 1));
  constexpr double other_rows = seat_count * row_step + 2 * rows_a_slab;  // the lanes, and slabs that are partly used

  const double lists = 2 * lines * sizeof(WalkLine) + static_cast<double>(moves.size() * sizeof(Visit));
  return (early_rows + last_rows + other_rows) * bytes_a_row(game) + lists;
}

double WalkScratch::shared_bytes_needed(const Subgame& game) {
  // A walk has a sum for each card that may come next, and each line to it.
  const double sums = static_cast<double>(card_count) * game.moves().most_deals_of_a_line();
  return sums * (bytes_a_row(game) + sizeof(WalkLine));
}

void WalkScratch::add_rows() {
  slabs_.push_back(zeroed_floats(rows_a_slab * stride_));
  for (std::size_t row = 0; row < rows_a_slab; ++row) free_rows_.push_back(slabs_.back().get() + row * stride_);
}

}  // namespace alphapo::inline solver
