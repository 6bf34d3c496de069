#pragma once

#include <memory>
#include <vector>

#include "alphapo/eval/luck/imagined_deals.h"
#include "alphapo/eval/reduction.h"

namespace alphapo::inline eval {

/// AIVAT's value function, for one seat in one hand, and for many deals at once.
///
/// Its guesses may be poor, but must be consistent: a value from before some cards are dealt must be an unbiased
/// estimate of the mean of the values after them, at the same betting.
class Appraiser {
 public:
  virtual ~Appraiser() = default;

  /// The seat's value before any card is dealt.
  virtual double before_deal(const Betting& betting, int seat) = 0;
  /// Sets the deals that `appraise` speaks of. They must stay as they are until the next call.
  virtual void consider(const ImaginedDeals& deals) = 0;
  /// Fills in the seat's value in each deal. The betting may have reached a street whose cards are yet to come.
  virtual void appraise(const Betting& betting, std::vector<float>& values) = 0;
};

/// Values a hand by its equity in the pots, and in the bets that are likely to follow.
std::unique_ptr<Appraiser> make_equity_appraiser(const Rules& rules, Rng rng);

/// Asks `value`, which must outlive it, about every deal and every card to come. That suits small games.
std::unique_ptr<Appraiser> make_function_appraiser(const Rules& rules, const ValueFunction& value, Rng rng);

/// What a seat wins if the built-in equilibrium plays out the hand for both. Empty unless the game is Kuhn or Leduc.
ValueFunction equilibrium_values(const Rules& rules);

/// What the deal of these holes is worth to each seat, as the equity appraiser sees it, but over every board.
BySeat<double> exact_luck_of_holes(const Rules& rules, const BySeat<CardList>& holes);

}  // namespace alphapo::inline eval
