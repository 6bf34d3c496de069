#pragma once

#include <cstdint>
#include <string>

#include "alphapo/poker/evaluator.h"

namespace alphapo {

inline constexpr int distinct_hand_values = 7462;

/// The place of a five-card value among all of them, from 1 (a royal flush) to 7,462.
int hand_rank(HandValue value);

/// Agent Shark's 32-bit value: a hex digit for the type (0 to 8), then one for each rank that matters.
/// A jack-high straight flush is 0x00890000.
std::uint32_t shark_value(HandValue value);

/// Such as "two pair, kings and fours, ace kicker".
std::string describe(HandValue value);

/// The best five of five to seven cards, the most telling first.
FiveCards best_five(CardSet cards);

/// The place of five cards in ace-to-five lowball, from 1 (5-4-3-2-A) to 6,175. Straights and flushes do not count.
int ace_to_five_rank(CardSet hand);
/// The same in deuce-to-seven lowball, from 1 (7-5-4-3-2 unsuited) to 7,462. Aces are always high.
int deuce_to_seven_rank(CardSet hand);

}  // namespace alphapo
