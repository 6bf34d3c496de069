#pragma once

#include "alphapo/poker/betting.h"

namespace alphapo {

/// Whether a legal move of the seat to act puts in all of its chips, or raises to as much as anyone else could call.
bool goes_all_in(const Betting& betting, Move move);

}  // namespace alphapo
