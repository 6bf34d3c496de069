#pragma once

#include "alphapo/solver/spot/spot_game.h"

namespace alphapo::inline solver {

/// Describes a decision on a street that a saved solution left out. That street and those after it are solved again,
/// from the ranges with which the players get there.
SpotNode node_on_later_street(const SpotSolution::State& state, const SpotPlace& place, const Execution& execution);

}  // namespace alphapo::inline solver
