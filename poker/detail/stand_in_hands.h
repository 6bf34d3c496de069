#pragma once

#include "alphapo/poker/evaluator.h"

/// Two hands for asking `Betting::payoff` about a showdown before the cards are known. Only their order matters.
namespace alphapo::inline poker::stand_in {

inline constexpr HandValue better_hand(HandValue::quads, 0b001, 0b010);  // 2222 3
inline constexpr HandValue worse_hand(HandValue::trips, 0b001, 0b110);   // 222 4 3
static_assert(better_hand > worse_hand);

}  // namespace alphapo::inline poker::stand_in
