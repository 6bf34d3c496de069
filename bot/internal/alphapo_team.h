#pragma once

#include <memory>
#include <span>
#include <vector>

#include "alphapo/bot/alphapo_bot.h"

namespace alphapo {

/// AlphaPo bots for one thread, which share what they have worked out about the current cards. On a common deal, the
/// second costs a small part of the first.
std::vector<std::unique_ptr<Bot>> make_alphapo_team(const Lookahead& lookahead, std::span<const RiskProfile> profiles);

}  // namespace alphapo
