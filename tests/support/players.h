#pragma once

#include <string_view>

#include "alphapo/bot/registry.h"
#include "alphapo/poker/games.h"

namespace alphapo::test {

/// A built-in bot, described as on the command line.
inline Player player(std::string_view description, const Rules& rules = preset_rules("limit")) {
  return BotRegistry::builtin().player(description, {rules});
}

}  // namespace alphapo::test
