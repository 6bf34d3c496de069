#pragma once

#include <optional>
#include <vector>

#include "alphapo/base/statistics.h"
#include "alphapo/bot/sized_strategy.h"
#include "alphapo/solver/payoff.h"
#include "alphapo/solver/tree_menu.h"
#include "alphapo/train/solve.h"

namespace alphapo {

inline constexpr int max_solved_seats = 6;

/// The rules are hold'em of any structure, for two to six seats.
struct TableSolveSettings : SolveSettings {
  std::optional<TreeMenu> menu;  ///< without one, `TreeMenu::usual`
  Payoff payoff;
  /// Whether to keep the play after the flop, which takes three times the memory. By default, only with two seats.
  std::optional<bool> whole_game;
};

struct TableSolution {
  SizedStrategy strategy;
  std::int64_t iterations = 0;
  std::vector<Estimate> values;  ///< by seat: what `Payoff` gives it on average, from a sample of hands
  /// The share of hands that the players who are first in came to play otherwise in the last tenth of the iterations.
  /// NaN if this run was too short to tell.
  double movement = 0;
};

struct TableSolveSize {
  std::int64_t decisions = 0;
  std::int64_t cells = 0;  ///< one for each move of each bucket at each decision
  double bytes = 0;
};

/// Throws what `solve_table` would throw about the settings, without solving anything.
TableSolveSize size_of_table_solve(const TableSolveSettings& settings);

/// Monte Carlo CFR over a card abstraction and a tree of sized moves. With more than two seats, rake or prizes, nothing
/// guarantees that it nears an equilibrium. It stops, repeats and checks its memory as `solve` does.
TableSolution solve_table(const TableSolveSettings& settings, const Execution& execution = {});

}  // namespace alphapo
