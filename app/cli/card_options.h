#pragma once

#include <string>

#include "alphapo/app/cli/command.h"
#include "alphapo/poker/card.h"

namespace alphapo::app {

/// Options that name cards.

Option board_option();
Option dead_option();
/// The cards that an option names; none if it was not given.
CardSet cards_of(const Arguments& arguments, const std::string& option);

}  // namespace alphapo::app
