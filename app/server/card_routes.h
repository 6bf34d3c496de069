#pragma once

#include <string_view>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/server/opponents.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/poker/equity.h"

/// What the page shows of cards and ranges, beyond the answers that it shares with the commands.
namespace alphapo::app {

/// Adds to an `equity_json` the final classes of each player whose hand is known.
void add_final_classes(Json& json, const EquityQuery& query);

/// The mean weight of each of the 169 starting hands.
std::vector<double> weights_by_starting_hand(const Range& range);
/// Those of the request's range.
Json chart_range(std::string_view body);

/// The paper at work on some cards: the network's outputs, then F, the score and the threshold.
Json classify_cards(std::string_view body, const Scorer& scorer, const Opponents& opponents);

}  // namespace alphapo::app
