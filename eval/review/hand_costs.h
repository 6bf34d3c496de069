#pragma once

#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// Every decision of these seats in a hand of hold'em, each with its cost. Their cards must be known, and the coach
/// must have a fixed policy. An estimate may come out below 0.
std::vector<Leak> costs_of_hand(const RecordedHand& hand, SeatSet seats, Bot& coach, Rng rng,
                                const Execution& execution);

}  // namespace alphapo::inline eval
