#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/match.h"

/// A match as equal sessions: the report of section 5.1 in "Bayesian Poker Player".
namespace alphapo::app {

void describe_sessions(Document& document, const Rules& rules, const std::vector<Session>& sessions);
Json sessions_json(const Rules& rules, const std::vector<Session>& sessions);

}  // namespace alphapo::app
