#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/eval/match.h"

namespace alphapo {

inline constexpr std::string_view local_response_name = "local-best-response";

/// A player that exploits `target` one move at a time, by Lisý and Bowling, "Equilibrium Approximation Quality of
/// Current No-Limit Poker Bots" (arXiv 1612.07547). It works out the target's range from its policy, and makes the move
/// that would win most if the hand were then called down. What it wins in a match is a lower bound on what a best
/// response would.
///
/// Before `first_street` it checks and calls, which keeps it from winning small pots where it could have won large
/// ones. Throws, saying why, unless the game has two seats and the target a fixed policy.
Player local_best_response(const Player& target, const Rules& rules, int first_street = 0);

/// The hands of one kind in a match.
struct ResponsePart {
  std::string name;
  std::int64_t hands = 0;
  Estimate mbb;  ///< what the response won in them, divided by all the hands of the match
};

/// Each list holds every hand once, so its parts add up to `match.mbb`, which is before any reduction.
struct LocalResponseResult {
  MatchResult match;  ///< the response is the first player
  /// For each street, the hands whose last move was made on it.
  std::vector<ResponsePart> by_street;
  /// A hand counts for the response's last bet or raise, whatever came of it. That is a "bluff" if its cards were then
  /// behind more hands than they were ahead of, and otherwise a "value bet". Outside limit it is also "small" (less
  /// than the pot), "large" or "all-in". A hand without one is a "fold", a "call", a "check-down", or a "walk" if the
  /// response never had to move. Kinds that did not occur are left out.
  std::vector<ResponsePart> by_move;
};

/// Plays `local_best_response` against `target`, as `play_match` does, and says where its winnings come from.
LocalResponseResult measure_local_response(const Player& target, const MatchSettings& settings, int first_street,
                                           const Execution& execution = {});

}  // namespace alphapo
