#pragma once

#include <vector>

#include "alphapo/poker/betting.h"
#include "alphapo/solver/rake.h"

namespace alphapo {

/// What the players of a table play for: chips, chips less rake, or a share of a tournament's prizes.
struct Payoff {
  Rake rake;                   ///< not taken from a hand that ends before the flop
  std::vector<double> prizes;  ///< from the first place down; none to play for chips

  /// Throws unless it suits the game.
  void check(const Rules& rules) const;

  /// What each seat gains by a finished hand, in big blinds. With prizes, it is the prize that the seat can expect
  /// after the hand, by the independent chip model. Of two who lose all their chips, the one who began with more ranks
  /// higher.
  BySeat<double> of(const Betting& betting, const BySeat<HandValue>& values) const;

  /// What one big blind of an average stack is worth in those units.
  double big_blind_worth(const Rules& rules) const;
};

}  // namespace alphapo
