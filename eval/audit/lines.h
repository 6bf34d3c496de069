#pragma once

#include <optional>

#include "alphapo/base/random.h"
#include "alphapo/poker/betting.h"

namespace alphapo::inline eval {

using LineTest = bool (*)(const Betting& betting);

/// Random betting up to a decision on `street` that is `wanted`, or nothing if many tries find none. It has odd sizes,
/// least bets into large pots and bets that leave a few chips behind far more often than real play does.
std::optional<Betting> draw_line(const Rules& rules, int street, LineTest wanted, Rng& rng);

/// The share of the pot that a call must win to pay, counting only the chips that the caller can win.
double price_of_call(const Betting& betting);

}  // namespace alphapo::inline eval
