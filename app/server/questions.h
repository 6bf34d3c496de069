#pragma once

#include <optional>
#include <string_view>

#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/server/opponents.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/solver/spot.h"

/// Reads the bodies of the routes that ask about cards, and answers those that take no time.
namespace alphapo::app {

EquityQuery equity_question(std::string_view body);
/// With the final classes of each player whose hand is known.
Json equity_answer(const EquityQuery& query, const Execution& execution);

struct OddsQuestion {
  OddsQuery query;
  std::optional<Price> price;
};
OddsQuestion odds_question(std::string_view body);

struct SpotQuestion {
  Spot spot;
  SpotSettings settings;
};
SpotQuestion spot_question(std::string_view body);

/// A range as the weight of each of the 169 starting hands.
Json chart_range(std::string_view body);

/// The paper at work on some cards: the network's outputs, then F, the score and the threshold.
Json classify_cards(std::string_view body, const Scorer& scorer, const Opponents& opponents);

}  // namespace alphapo::app
