#pragma once

#include <memory>

#include "alphapo/bot/bot.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo {

/// The paper's bot: it scores the network's verdicts on the cards to come, and compares the score with a threshold.
std::unique_ptr<Bot> make_alphapo_bot(Lookahead lookahead, const RiskProfile& profile = {});

}  // namespace alphapo
