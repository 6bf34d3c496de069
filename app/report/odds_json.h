#pragma once

#include <span>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/questions/equity_question.h"
#include "alphapo/app/questions/odds_question.h"

namespace alphapo::app {

Json equity_json(const EquityAnswer& answer);
/// Without a price, `break_even` and `call_ev` are null.
Json odds_json(const OddsAnswer& answer);

/// Each card as a text of its own.
Json cards_json(std::span<const Card> cards);

}  // namespace alphapo::app
