#pragma once

#include <vector>

#include "alphapo/poker/equity.h"
#include "alphapo/poker/hand_class.h"

namespace alphapo {

struct OddsQuery {
  CardSet hole;
  CardSet board;  ///< 0, 3, 4 or 5 cards
  int opponents = 1;
  EquityMethod method = EquityMethod::automatic;
  std::int64_t samples = 5'000'000;
  std::uint64_t seed = 1;
  Range against = Range::random();  ///< what each opponent may hold
  CardSet dead;                     ///< out of play: neither an opponent nor the board can have them
};

/// A next card that lifts the hand to a higher class.
struct Out {
  Card card;
  HandClass makes = HandClass::high_card;
};

struct Odds {
  /// Agent Shark's hand strength is `strength.equity`: the chance of beating unknown hands, with a tie of n scoring
  /// 1/n.
  PlayerEquity strength;
  bool exact = false;         ///< whether the strength is
  ByClass<double> classes{};  ///< see `final_class_chances_among`
  std::vector<Out> outs;      ///< without the dead cards, and those that the opponents must hold
  int unseen = 0;             ///< the cards that may come
};

Odds odds(const OddsQuery& query, const Execution& execution = {});

/// The exact equity of two cards against one unknown hand, on a board of 0, 3, 4 or 5 cards. Far quicker than `odds`.
double hand_strength(CardSet hole, CardSet board);

/// The exact chance of each final class, for a player who sees two to seven cards.
ByClass<double> final_class_chances(CardSet known);
/// The same when the `dead` cards cannot come.
ByClass<double> final_class_chances(CardSet known, CardSet dead);
/// The same when others hold these ranges, which makes the cards that they favour less likely to come. It is exact if
/// at most one of them is neither a single hand nor all hands. It ignores that two such ranges block each other.
ByClass<double> final_class_chances_among(CardSet known, CardSet dead, const std::vector<Range>& others);

/// The same as counts of the ways to finish the board: the truth behind the paper's F.
ByClass<std::int32_t> final_class_counts(CardSet known);

/// The outs on a flop or a turn; none on other streets. A card that only pairs the board for everyone, or that makes
/// the board itself as good a class, is not one.
std::vector<Out> find_outs(CardSet hole, CardSet board);

/// The least chance of winning at which a call pays. `pot` includes the bet to be called.
constexpr double break_even(double pot, double to_call) { return to_call > 0 ? to_call / (pot + to_call) : 0; }

/// What a call gains over a fold, if nothing more is bet.
constexpr double call_value(double strength, double pot, double to_call) {
  return strength * pot - (1 - strength) * to_call;
}

}  // namespace alphapo
