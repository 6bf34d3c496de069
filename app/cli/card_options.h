#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/poker/equity.h"

namespace alphapo::app {

/// Options that name cards, or say how to count their odds.

Option board_option();
/// The cards that an option names; none if it was not given.
CardSet cards_of(const Arguments& arguments, const std::string& option);

/// `--exact` and `--samples`.
std::vector<Option> equity_method_options();
EquityMethod equity_method_of(const Arguments& arguments);

}  // namespace alphapo::app
