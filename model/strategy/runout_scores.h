#pragma once

#include <vector>

#include "alphapo/poker/evaluator.h"

namespace alphapo::inline model {

/// Two for a win, and one for a tie.
inline int showdown_points(HandValue own, HandValue other) {
  return static_cast<int>(own.bits() > other.bits()) + static_cast<int>(own.bits() >= other.bits());
}

struct RunoutScore {
  int score = 0;    ///< the sum of `showdown_points` against the 990 hands that an opponent can hold
  int runouts = 0;  ///< how many ways to finish the board this stands for
};

/// How one hand fares on every way to finish a flop or a turn. A score may be listed more than once.
///
/// Suits matter only for a flush, and a full board has three cards of one suit at most. So both the runouts and the
/// opponent's hands are counted by their ranks and their cards of that suit, instead of being dealt one by one.
std::vector<RunoutScore> runout_scores(CardSet hole, CardSet board);

}  // namespace alphapo::inline model
