#pragma once

#include <array>
#include <vector>

#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline poker {

/// A number for each starting hand against each other one.
using ByMatchup = std::vector<std::array<double, starting_hand_count>>;

/// In how many ways two starting hands and a board can be dealt.
ByMatchup count_matchup_deals();

}  // namespace alphapo::inline poker
