#pragma once

#include <bitset>
#include <vector>

#include "alphapo/model/detail/move_menu.h"

namespace alphapo::inline train {

using OutputSet = std::bitset<PolicyNetwork::outputs>;

/// The moves of a hold'em decision that a player's own cards and the price rule out, whatever the opponent's style.
/// They cost too little, or arise too seldom, for the results of play to teach them, so they are taught outright.
OutputSet plain_mistakes(const Betting& betting, const std::vector<float>& card_inputs);

}  // namespace alphapo::inline train
