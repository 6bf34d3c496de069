#pragma once

#include <array>

#include "alphapo/poker/hand_class.h"
#include "alphapo/poker/rules.h"

namespace alphapo::inline model {

/// How good a player's cards are, and how good they may become. A tie counts as half a win throughout.
struct HandOutlook {
  static constexpr std::array<double, 5> marks{0.5, 0.7, 0.85, 0.93, 0.98};

  ByClass<double> classes{};  ///< the paper's F: the chance of each final class
  double equity = 0;          ///< at a showdown, against one random hand
  /// The chance of ending up ahead of at least each of `marks` of all hands, which tells a draw from a made hand.
  /// Before hold'em's flop these are 0.
  std::array<double, marks.size()> reaches{};
  /// The share of all hands that it beats as the cards lie. Before hold'em's flop, hands go by their equity.
  double strength = 0;
  /// Hold'em only: the same among the hands that a tight player enters with. Before the flop it is the equity there.
  double strength_among_good = 0;
  /// The shares of all hands that are better as the cards lie, and that are as good.
  double beaten_by = 0;
  double tied_by = 0;
};

/// It is exact in hold'em and in small games. Others are sampled, with random numbers that depend on the cards alone.
HandOutlook outlook_of(const Rules& rules, CardSet hole, CardSet board);

}  // namespace alphapo::inline model
