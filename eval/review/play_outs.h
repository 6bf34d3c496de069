#pragma once

#include "alphapo/bot/consult.h"
#include "alphapo/eval/review/coach_ranges.h"

namespace alphapo::inline eval {

/// A good strategy makes a move if it gives it at least this chance.
inline constexpr double chance_of_a_good_move = 0.05;

/// Whether the advice has such a move, in about that size.
bool is_advised(const Advice& advice, const Betting& state, Move move);

/// Estimates what a move gave away, by dealing the others hands from their ranges and letting the coach play on in
/// every seat. The ranges must have caught up with the view.
Cost cost_by_play_outs(const View& view, Move played, const Advice& advice, const CoachRanges& ranges, Bot& coach,
                       Rng rng);

}  // namespace alphapo::inline eval
