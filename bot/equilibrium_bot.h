#pragma once

#include "alphapo/bot/bot.h"
#include "alphapo/model/strategy.h"

namespace alphapo {

/// A bot that follows a strategy from self-play, whoever it plays against.
std::unique_ptr<Bot> make_equilibrium_bot(Strategy strategy);

}  // namespace alphapo
