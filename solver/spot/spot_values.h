#pragma once

#include "alphapo/solver/detail/subgame_walker.h"
#include "alphapo/solver/spot/spot_game.h"

namespace alphapo::inline solver {

/// The chance that each hand of each seat has played this way, times its weight.
BySeatAndHand reach_at(const Subgame& game, const SpotPlace& place);

/// By action, then by hand: what it wins from here on against the other seat's reach. A fold is worth 0, and a hand
/// that blocks that reach gets NaN.
MoveShares action_evs(const Subgame& game, SubgameWalker& walker, const Point& point, const Betting& betting,
                      const ByHand& others);

/// Those of every decision up to a level, laid out as the strategy is. A file holds no NaN, so `no_ev` stands for it.
CellTable all_action_evs(const SpotGame& game, int level, const Execution& execution);
inline constexpr float no_ev = -1e30F;

}  // namespace alphapo::inline solver
