#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {

Json equity_json(const EquityResult& result);
Json odds_json(const Odds& result);

/// Each card as a text of its own.
Json cards_json(std::span<const Card> cards);

}  // namespace alphapo::app
