#pragma once

#include <optional>

#include "alphapo/app/cli/json.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {

Json equity_json(const EquityResult& result);
/// A bet to be called, and the pot with that bet in it.
struct Price {
  static constexpr double largest = 1e15;

  double pot = 0;
  double to_call = 0;
};

/// Without a price, `break_even` and `call_ev` are null.
Json odds_json(const Odds& result, const std::optional<Price>& price);

/// Each card as a text of its own.
Json cards_json(std::span<const Card> cards);

}  // namespace alphapo::app
