#include "alphapo/solver/walk/row_steps.h"

#include <algorithm>

#include "alphapo/poker/hole.h"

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

void write_lock(const Subgame& game, const Subgame::Lock& lock, CellTable& table) {
  const MoveTree::Node& node = game.moves()[lock.node];
  const std::size_t first = game.first_cell(lock.board, node);
  std::vector<float> cells(lock.chances.size() * game.boards()[lock.board].seats[node.seat].width());
  table.read(first, cells);
  for (const int place : lock.places) {
    for (int move = 0; move < node.child_count; ++move)
      cells[Subgame::cell_of(place, move, node.child_count)] = lock.chances[move];
  }
  table.write(first, cells);
}

}  // namespace alphapo::inline solver
