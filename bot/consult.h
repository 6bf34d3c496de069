#pragma once

#include <cstdint>

#include "alphapo/bot/bot.h"

namespace alphapo {

struct Advice {
  ActionMix mix;
  Explanation explanation;
  RaiseSizes sizes;  ///< empty unless it might raise
};

/// Walks a bot through a hand from its start up to `view`, and asks what it would do there.
/// Throws unless it is the turn of the view's seat, and the cards fit the game and the betting.
Advice consult(Bot& bot, const View& view, std::uint64_t seed = 1);

/// How to put a question, for those who put many.
struct Consultation {
  std::uint64_t seed = 1;
  std::int64_t hand_number = 0;  ///< what the bot is told; count up when one instance gets several hands
  bool with_reasons = true;      ///< without them the explanation stays empty, which can save most of the time
};

Advice consult_with(Bot& bot, const View& view, const Consultation& consultation);

/// The chance of a raise that is all-in, as `goes_all_in` sees it. The advice must be for `betting`.
double all_in_raise_chance(const Advice& advice, const Betting& betting);

}  // namespace alphapo
