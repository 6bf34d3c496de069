#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/bot/consult.h"

namespace alphapo::app {

/// `exact` is the true F, to stand beside a network's.
void describe_advice(Document& document, const Advice& advice, const Betting& betting,
                     const std::optional<ClassFrequencies>& exact);

/// The keys `actions` and `explanation`. The explanation has only what the bot filled in.
Json advice_json(const Advice& advice);

}  // namespace alphapo::app
