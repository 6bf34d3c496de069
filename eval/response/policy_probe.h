#pragma once

#include <string>

#include "alphapo/bot/bot.h"

namespace alphapo::inline eval {

/// What a few thousand random questions show of a bot.
struct PolicyProbe {
  bool reads_suit_names = false;
  std::string fingerprint;  ///< of its answers, so that a checkpoint notices a changed file or model
};

/// Throws, saying why, if the bot has no fixed policy to respond to.
PolicyProbe probe_policy(const Player& player, const Rules& rules);

}  // namespace alphapo::inline eval
