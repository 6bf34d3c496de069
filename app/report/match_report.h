#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/match.h"

namespace alphapo::app {

using PlayerNames = std::vector<std::string>;

Document describe_match(const PlayerNames& names, const MatchSettings& settings, const MatchResult& result);
Json match_json(const PlayerNames& names, const MatchSettings& settings, const MatchResult& result);

}  // namespace alphapo::app
