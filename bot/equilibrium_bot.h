#pragma once

#include "alphapo/bot/bot.h"
#include "alphapo/bot/sized_strategy.h"
#include "alphapo/model/strategy.h"

namespace alphapo {

/// A bot that follows a strategy from self-play, whoever it plays against.
std::unique_ptr<Bot> make_equilibrium_bot(Strategy strategy);

/// The same for a strategy with sizes, in the game that it was solved for. It answers any other size by translation.
/// Throws if the strategy holds only the play before the flop.
std::unique_ptr<Bot> make_sized_equilibrium_bot(SizedStrategy strategy);

}  // namespace alphapo
