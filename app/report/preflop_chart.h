#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/bot/bot.h"

namespace alphapo::app {

/// What a bot does with each of the 169 starting hands after some betting before the flop, as a 13 by 13 chart.
void describe_preflop_chart(Document& document, Json& json, Bot& bot, const Betting& betting, std::uint64_t seed);

/// The same for each seat that can be the first to enter the pot, when all before it have folded.
void describe_openings(Document& document, Json& json, Bot& bot, const Rules& rules, std::uint64_t seed);

}  // namespace alphapo::app
