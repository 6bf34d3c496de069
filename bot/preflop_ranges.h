#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/bot/sized_strategy.h"
#include "alphapo/poker/betting.h"
#include "alphapo/poker/range.h"

namespace alphapo {

/// One move of a decision before the flop.
struct PreflopMove {
  Move move;
  std::string name;  ///< fold, check, call or raise
  double to = 0;     ///< the player's bet after it, in big blinds
  bool all_in = false;
  double frequency = 0;  ///< over the player's range here, without allowing for the others' cards
  Range range;           ///< the hands that get here and make this move

  /// For a line, such as "raise 2.5" or "allin".
  std::string words() const;
};

/// What some betting before the flop leads to, under a strategy.
struct PreflopPoint {
  enum class Kind { decision, flop, end };

  Kind kind = Kind::decision;
  std::string line;  ///< in its standard spelling
  Betting betting;
  std::vector<Range> ranges;       ///< by seat: the chance that each hand has played this way
  std::vector<PreflopMove> moves;  ///< of a decision

  /// Those who are still in, in their order after the flop.
  std::vector<int> seats_on_the_flop() const;
  /// The most chips that two of them can still bet against each other. Two must be in.
  int stack_behind() const;
};

/// Follows a line such as "BTN raise, BB call". A seat that is passed over folds, and a position alone at the end asks
/// for that seat's decision. A raise without an amount is the most frequent one that is not all-in. Throws, saying what
/// could come instead, at the first piece that does not fit.
PreflopPoint follow_preflop_line(const SizedStrategy& strategy, std::string_view line);

/// Every player's decision when all before have folded, in their order.
std::vector<PreflopPoint> first_in_decisions(const SizedStrategy& strategy);

}  // namespace alphapo
