#pragma once

#include "alphapo/app/cli/command.h"
#include "alphapo/solver/spot.h"

/// How `spot` takes its spot from a hand of a history.
namespace alphapo::app {

std::vector<Option> spot_of_hand_options();
Spot spot_from_history(const Arguments& arguments);

}  // namespace alphapo::app
