#pragma once

#include <span>

#include "alphapo/eval/match.h"

namespace alphapo {

/// The summary in section 5.1 of Northfield's "Bayesian Poker Player". A figure that is undefined is NaN.
struct SessionSummary {
  int sessions_won = 0;
  double sessions_won_t = 0;  ///< against winning half of them
  double small_bets_a_hand = 0;
  double deviation = 0;   ///< of that figure, between sessions
  double earnings_t = 0;  ///< the mean over deviation / sqrt(sessions); the report divides by sqrt(sessions - 1)
  double hands_won = 0;   ///< shares of all hands
  double showdowns = 0;
};

SessionSummary summarise_sessions(std::span<const Session> sessions, const Rules& rules);

/// The first street's bet, or the big blind in a game without bets.
int small_bet(const Rules& rules);

}  // namespace alphapo
