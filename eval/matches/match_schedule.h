#pragma once

#include "alphapo/eval/match.h"
#include "alphapo/eval/play_hands.h"

/// What a match's settings mean to `play_hands`, for every kind of match.
namespace alphapo::inline eval {

/// How many times each deal is played.
int sides_of(const MatchSettings& settings);

/// Without players so far, on a number of deals that divides into the sessions.
Schedule empty_schedule(const MatchSettings& settings);

/// With a lineup for each side of the duplicate. Each lineup has the players in the order given.
Schedule match_schedule(const std::vector<Player>& players, const MatchSettings& settings);

/// Passes the hands of a deal to whoever the settings name.
void announce(std::span<const LineupHand> deal, const MatchSettings& settings);

}  // namespace alphapo::inline eval
