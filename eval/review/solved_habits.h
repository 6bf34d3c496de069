#pragma once

#include <map>
#include <tuple>

#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// Sets a player's first decision of a hand beside that of the built-in solved table of the nearest depth.
class SolvedHabits {
 public:
  /// Fills in the record's compared habits, if the decision is one that a solved table has too.
  void compare(const Betting& state, Action played, Record& record);

 private:
  /// Seats of the solved table. `opener` is -1 if nobody has raised.
  const ActionMix& solved_mix(int seats, int depth, int opener, int seat);

  std::map<std::tuple<int, int, int, int>, ActionMix> known_;
};

}  // namespace alphapo::inline eval
