#pragma once

#include <vector>

#include "alphapo/poker/detail/runout_counts.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/range.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline poker {

/// How one player's cards fare against each hand that the opponent might hold, over every way to finish the board.
/// The work is done once, when first needed, after which any belief about the opponent is a weighted sum.
///
/// From the flop on everything is exact. Before it, the figures come from the table of starting hands: they are exact
/// for a belief that treats suits alike, except that final classes ignore the other player's two cards.
class Prospects {
 public:
  /// `board` has 0, 3, 4 or 5 cards.
  Prospects(CardSet hole, CardSet board);

  CardSet known() const { return hole_ | board_; }

  /// Hands of `opponent` that clash with the known cards are ignored. Some other hand must have weight.
  ShowdownChances against(const Range& opponent);
  ByClass<double> own_classes(const Range& opponent);
  ByClass<double> opponent_classes(const Range& opponent);

 private:
  /// Fills in the runouts and both players' values, in the order that `runout_counts` expects, unless that is done.
  void evaluate_completions();
  void evaluate_opponent();
  /// The ways to finish the board once the opponent's cards are known.
  double completions() const;
  int starting_hand() const;
  runout_counts::Values values() const;

  CardSet hole_;
  CardSet board_;
  std::vector<Card> unseen_;
  std::vector<int> holes_;  // the opponent's possible hands, as places in `all_holes`
  int to_come_;
  // The opponent's two cards and those to come make one set, whichever are which, so each such set is ranked once.
  std::vector<HandValue> opponent_values_;
  std::vector<CardSet> runouts_;
  std::vector<HandValue> own_values_;              // by runout
  std::vector<runout_counts::Outcomes> outcomes_;  // by opponent's hand
  std::vector<runout_counts::Classes> classes_;    // by opponent's hand
};

}  // namespace alphapo::inline poker
