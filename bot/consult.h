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

}  // namespace alphapo
