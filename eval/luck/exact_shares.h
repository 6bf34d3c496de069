#pragma once

#include "alphapo/poker/deal.h"

namespace alphapo::inline eval {

/// The share of a pot that each of its contenders can expect, over every way to finish the board of `cards`.
/// Their holes must be known. Any other hole that is known is out of the deck.
BySeat<double> exact_shares(const Rules& rules, const DealtCards& cards, SeatSet contenders);

}  // namespace alphapo::inline eval
