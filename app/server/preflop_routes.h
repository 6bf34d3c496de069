#pragma once

#include <optional>
#include <string_view>

#include "alphapo/app/cli/json.h"
#include "alphapo/bot/sized_strategy.h"
#include "alphapo/train/push_fold.h"

/// What the page shows of solved play before the flop.
namespace alphapo::app {

/// The JSON of `ranges`, with a figure for each of the 169 starting hands. Without a `solved` table, the request's
/// `seats` and `stack` name a built-in one.
Json preflop_chart_json(std::string_view body, const std::optional<SizedStrategy>& solved = std::nullopt);

/// What one hand's move at a point of a built-in table gives away, as `review --cost` estimates it.
Json preflop_cost_json(std::string_view body);

PushFoldSettings read_push_fold_settings(std::string_view body);

}  // namespace alphapo::app
