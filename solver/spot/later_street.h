#pragma once

#include "alphapo/solver/spot/spot_game.h"

namespace alphapo::inline solver {

/// A place on a street that a saved solution left out.
struct LaterPlace {
  SpotSolution solution;  ///< of that street and those after it, from the ranges with which the players get there
  std::string line;       ///< from its start
};

/// It solves, unless the last call was about the same street and line.
LaterPlace solve_later_street(const SpotSolution::State& state, const SpotPlace& place, const Execution& execution);

}  // namespace alphapo::inline solver
