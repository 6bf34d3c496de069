#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/report/document.h"
#include "alphapo/solver/spot.h"

/// A solution, and the node of it that a line leads to.
namespace alphapo::app {

Document describe_spot(const SpotSolution& solution, const SpotNode& node);
Json spot_json(const SpotSolution& solution, const SpotNode& node);
/// The same, and whether the solve stopped early, and the notes on its sizes.
Json spot_json(const SpotAnswer& answer, const SpotNode& node);
/// A row for each hand of the player to act.
std::string spot_csv(const SpotNode& node);

Document describe_spot_memory(double bytes);
Json spot_memory_json(const Spot& spot, double bytes);

}  // namespace alphapo::app
