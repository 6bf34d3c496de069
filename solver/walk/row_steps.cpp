#include "alphapo/solver/walk/row_steps.h"

#include <algorithm>

#include "alphapo/poker/hole.h"
#include "alphapo/solver/walk/cells.h"

namespace alphapo::inline solver {

void add_row(const float* row, int width, float* sums) {
  for (int i = 0; i < width; ++i) sums[i] += row[i];
}

void average_over_orbits(const SeatedHands& seated, float* row) {
  std::array<float, hole_count> sums;
  std::array<float, hole_count> members;
  std::fill_n(sums.begin(), seated.count, 0.0F);
  std::fill_n(members.begin(), seated.count, 0.0F);
  for (int place = 0; place < seated.count; ++place) {
    sums[seated.orbits[place]] += row[place];
    members[seated.orbits[place]] += 1;
  }
  for (int place = 0; place < seated.count; ++place) {
    const int orbit = seated.orbits[place];
    row[place] = sums[orbit] / members[orbit];
  }
}

void level_locked_values(const Subgame::Lock& lock, float* const* rows) {
  for (const int place : lock.places) {
    float value = 0;
    for (std::size_t move = 0; move < lock.chances.size(); ++move) value += lock.chances[move] * rows[move][place];
    for (std::size_t move = 0; move < lock.chances.size(); ++move) rows[move][place] = value;
  }
}

void write_lock(const Subgame& game, const Subgame::Lock& lock, Cell* cells) {
  static_assert(MoveTree::max_moves <= row_step);
  std::array<float, row_step> chances{};
  std::ranges::copy(lock.chances, chances.begin());
  std::array<Cell, row_step> narrowed{};
  narrow_cells(chances, narrowed);

  const MoveTree::Node& node = game.moves()[lock.node];
  Cell* const first = cells + game.first_cell(lock.board, node);
  for (const int place : lock.places) {
    for (int move = 0; move < node.child_count; ++move)
      first[Subgame::cell_of(place, move, node.child_count)] = narrowed[move];
  }
}

}  // namespace alphapo::inline solver
