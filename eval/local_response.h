#pragma once

#include "alphapo/bot/bot.h"

namespace alphapo {

/// A player that exploits `target` one move at a time, by Lisý and Bowling, "Equilibrium Approximation Quality of
/// Current No-Limit Poker Bots" (arXiv 1612.07547). It works out the target's range from its policy, and makes the move
/// that would win most if the hand were then called down. What it wins in a match is a lower bound on what a best
/// response would.
///
/// Before `first_street` it checks and calls, which keeps it from winning small pots where it could have won large
/// ones. Throws, saying why, unless the game has two seats and the target a fixed policy.
Player local_best_response(const Player& target, const Rules& rules, int first_street = 0);

}  // namespace alphapo
