#pragma once

#include <vector>

#include "alphapo/eval/tournament.h"

namespace alphapo::inline eval {

/// For each row and column of a cross table, the `MatchResult::stretches` of the row's player. It is empty for a match
/// that ended early.
using CrossStretches = std::vector<std::vector<std::vector<double>>>;

/// Fills in the means and both rankings from the cross table.
void rank_players(TournamentResult& result, const CrossStretches& stretches);

}  // namespace alphapo::inline eval
