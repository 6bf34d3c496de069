#pragma once

#include "alphapo/bot/bot.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo::inline bot {

/// AlphaPo with a risk factor that starts at the profile's, and moves toward the one that would have won most.
std::unique_ptr<Bot> make_adaptive_alphapo(const Lookahead& lookahead, const RiskProfile& profile);

}  // namespace alphapo::inline bot
