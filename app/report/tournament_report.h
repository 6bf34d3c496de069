#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/tournament.h"

namespace alphapo::app {

Document describe_tournament(const std::vector<std::string>& names, const MatchSettings& settings,
                             const TournamentResult& result);
Json tournament_json(const std::vector<std::string>& names, const MatchSettings& settings,
                     const TournamentResult& result);

}  // namespace alphapo::app
