#pragma once

#include <array>
#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/match.h"

namespace alphapo::app {

using PlayerNames = std::vector<std::string>;

void describe_match(Document& document, Json& json, const PlayerNames& names, const MatchSettings& settings,
                    const MatchResult& result);

/// The report of section 5.1 in "Bayesian Poker Player".
void describe_sessions(Document& document, Json& json, const Rules& rules, const MatchResult& result);

}  // namespace alphapo::app
