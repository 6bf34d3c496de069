#pragma once

#include "alphapo/data/results/claims.h"

namespace alphapo::inline data {

enum class RakeTaken { none, possible };

/// Fills in the payoffs of a finished hand by the rules, whether its stated results agree, and its rake.
/// Odd chips go by the rules, unless the file states exact fractions.
void settle_and_compare(RecordedHand& hand, const Claims& claims, RakeTaken rake);

/// What a hand's payoffs rest on.
enum class Verdict {
  rules,              ///< the rules, with which the file may or may not agree
  other_odd_chips,    ///< the file, which gives the odd chips to other winners than the rules do
  stated_winners,     ///< the file, since some hands are hidden
  hidden_hands_lose,  ///< the guess that they do, since the file states no result
  unknown,            ///< nothing: hidden cards decide, and the file states no result that they could give
};

/// The same for a card room's hand. Where the rules leave room, the payoffs are those that the file states.
Verdict settle_as_stated(RecordedHand& hand, const Claims& claims);

}  // namespace alphapo::inline data
