#pragma once

#include <string>

#include "alphapo/bot/consult.h"

namespace alphapo::app {

/// The strongest built-in bot that answers at once in this game.
std::string strongest_bot(const Rules& rules);

/// One recommendation, with the figures that a player would check it against.
struct Hint {
  double equity = 0;  ///< against a random hand for each opponent still in
  double break_even = 0;
  std::string coach;
  ActionMix mix;       ///< the coach's
  Move move;           ///< its likeliest, with the likeliest amount
  std::string reason;  ///< whole sentences, which also say why if the move and the figures seem to disagree
};

/// For hold'em games. Throws if the hand is over.
Hint hint_for(const View& view);

}  // namespace alphapo::app
