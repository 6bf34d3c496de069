#pragma once

#include "alphapo/base/execution.h"
#include "alphapo/bot/bot.h"
#include "alphapo/solver/detail/subgame.h"

/// What `search` learns from the bot that it wraps, by letting it play both seats.
namespace alphapo::inline bot {

/// For each seat, the chance that the base plays this way with each hand.
BySeatAndHand base_ranges(Bot& base, const Betting& betting, const CardList& board);

/// What each hand of `seat` wins on average when the base plays the whole of a subgame, against the game's weights.
/// Its sizes are translated to those of the tree. It overwrites the game's strategy.
ByHand base_values(Bot& base, int seat, const Betting& start, const CardList& board, Subgame& game,
                   const Execution& execution);

}  // namespace alphapo::inline bot
