#pragma once

#include <vector>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/registry.h"

/// The registry rows of the built-in bots, each defined beside its bot.
namespace alphapo::inline bot {

std::vector<BotEntry> trivial_entries();
BotEntry alphapo_entry();
BotEntry shark_entry();
BotEntry beliefs_entry();
BotEntry bayes_entry();
BotEntry equilibrium_entry();
BotEntry neural_entry();
BotEntry search_entry();
BotEntry probe_entry();

inline void require_holdem(std::string_view bot, const Rules& rules) {
  if (!rules.is_holdem())
    fail("{} plays hold'em only (two hole cards, a flop, a turn and a river), not {}", bot, rules.name);
}

}  // namespace alphapo::inline bot
