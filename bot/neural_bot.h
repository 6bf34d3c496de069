#pragma once

#include "alphapo/bot/bot.h"
#include "alphapo/model/policy_network.h"

namespace alphapo {

/// Plays by a network from `learn`. At a `risk` of 1 it plays to win the most chips. Below that it gives some up for
/// smaller swings, and above that it seeks them. Throws unless the risk is from 0.01 to 100.
std::unique_ptr<Bot> make_neural_bot(PolicyNetwork network, double risk = 1);

}  // namespace alphapo
