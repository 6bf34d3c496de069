#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/poker/rules.h"

/// How good a hand is as the cards lie, in any game. Draws count for nothing.
namespace alphapo::inline bot {

/// The higher is the better. Before the flop in hold'em, hands go by their equity against a random hand.
std::uint32_t strength_so_far(const Rules& rules, CardSet hole, CardSet board);

/// Every hand that a player could hold without the cards that are `gone`.
std::vector<CardSet> hands_without(const Rules& rules, CardSet gone);

/// The shares of another player's possible hands that are weaker than a hand, and as strong.
struct Standing {
  Standing() = default;
  Standing(const Rules& rules, CardSet hole, CardSet board);

  /// From 0 for the worst hand to 1 for the best.
  double percentile() const { return beats + ties / 2; }

  double beats = 0;
  double ties = 0;
};

/// The standing of each of `all_holes` in hold'em, in the time that a few would take. It means nothing for a hand that
/// needs a board card.
std::vector<Standing> all_standings(const Rules& rules, CardSet board);

}  // namespace alphapo::inline bot
