#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/bot/consult.h"

namespace alphapo::app {

/// `exact` is the true F, to stand beside a network's.
void describe_advice(Document& document, const Advice& advice, const Betting& betting,
                     const std::optional<ClassFrequencies>& exact);

/// Each move that the bot may make, with its chance unless it is certain.
std::string choices_text(const Advice& advice, const Betting& betting);
/// Adds the keys `raises`, with the chance of each total, and `all_in`, the chance of those that are all-in.
void add_raises(Json& json, const Advice& advice, const Betting& betting);

/// The keys `actions` and `explanation`. The explanation has only what the bot filled in.
Json advice_json(const Advice& advice);
/// Adds the paper's F, the terms of the score, the score and the threshold.
void add_score(Json& json, const ScoreBreakdown& score);

/// The chance of each action.
Json mix_json(const ActionMix& mix);

}  // namespace alphapo::app
