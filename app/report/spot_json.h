#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/questions/spot_question.h"

/// A solution, and what a line of it leads to, for other programs. Amounts are in the units that the user gave.
namespace alphapo::app {

Json spot_json(const SpotSolution& solution, const SpotView& view);
/// The same, and whether the solve stopped early, and the notes on its sizes.
Json spot_json(const SpotAnswer& answer, const SpotView& view);
Json spot_actions_json(const Spot& spot, const std::vector<SpotAction>& actions);
Json spot_memory_json(const Spot& spot, double bytes);

/// A row for each hand of the player to act, or else for each card that may come.
std::string spot_csv(const Spot& spot, const SpotView& view);

}  // namespace alphapo::app
