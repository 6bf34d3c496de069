#pragma once

#include <array>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {

/// A number for each starting hand against each other one.
using ByMatchup = std::vector<std::array<double, starting_hand_count>>;

/// In how many ways two starting hands and a board can be dealt.
ByMatchup count_matchup_deals();

/// Works out builtin/preflop-wins.csv: in how many deals of suits and board each row's starting hand beats each
/// column's, and then on how many boards it ends in each class.
std::string preflop_table(const Execution& execution = {});

}  // namespace alphapo
