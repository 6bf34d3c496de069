#pragma once

#include <cstdint>

#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"
#include "alphapo/data/detail/acpc_socket.h"

namespace alphapo {

/// Plays `bot` at an ACPC dealer until the dealer hangs up, and returns the chips that it won in each hand.
Moments play_at_dealer(Bot& bot, Socket& dealer, const Rules& rules, std::uint64_t seed);

}  // namespace alphapo
