#pragma once

#include <string>
#include <string_view>

#include "alphapo/bot/sized_strategy.h"

namespace alphapo::inline bot {

/// `source` names the bytes in an error.
SizedStrategy parse_sized_strategy(std::string_view bytes, const std::string& source);
/// Without unpacking its tree.
Rules rules_of_sized_strategy(std::string_view bytes, const std::string& source);

}  // namespace alphapo::inline bot
