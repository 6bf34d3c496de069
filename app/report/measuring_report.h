#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/eval/match.h"

/// What matches, comparisons and local best responses say alike about `--reduce` and `--until`.
namespace alphapo::app {

/// One bot's line of the standings.
Json standing_json(const std::string& bot, const Estimate& mbb);
/// `mean_key` names the mean.
Json adjusted_json(const Adjusted& adjusted, const std::string& mean_key = "mbb_per_hand");

/// Such as "With the luck of the cards removed".
std::string reduction_phrase(Reduction method);
/// Such as "One hand is worth 6.9 plain ones."
std::string worth_sentence(const Adjusted& adjusted);
/// Whether the rule was met, and what that means for the intervals.
std::string stopping_sentences(const StopRule& rule, bool stopped);

}  // namespace alphapo::app
