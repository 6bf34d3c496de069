#pragma once

#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo::inline poker {

/// Every way to deal some of the players a hand each, in a shuffled loop, as on the reel of a slot machine. A deal
/// stands on it about as often as its weight asks, and its `corrections` make up the rest.
///
/// The reel stops at a place drawn at random, and shows a window of the rows from there on. Each of those is a fair
/// draw, and the shuffle leaves them all but uncorrelated: two have -1/length, as when drawn without replacement.
struct HandReel {
  static constexpr std::size_t window = 64;

  /// Shares the players out among reels. Narrow ranges share one.
  static std::vector<HandReel> for_players(std::span<const HoleList> players, Rng& rng);

  std::size_t length = 0;  ///< the rows go on for a window more, which repeats the first ones
  std::vector<int> players;
  std::vector<CardSet> cards;               ///< of all its players together, by row
  std::vector<std::vector<CardSet>> hands;  ///< by player, then by row
  std::vector<double> corrections;          ///< by row, and near 1 but for light deals; empty if they are all equal
};

/// Given a window of `HandReel::cards` from each reel, sets a bit for each place at which no two share a card.
std::uint64_t find_fits(std::span<const CardSet* const> windows);

}  // namespace alphapo::inline poker
