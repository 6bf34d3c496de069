#pragma once

#include <string>

#include "alphapo/bot/bot.h"

namespace alphapo::inline eval {

/// What a few thousand random questions show of a bot.
struct PolicyProbe {
  bool reads_suit_names = false;
  std::string fingerprint;  ///< of its answers, so that a checkpoint notices a changed file or model
};

/// Throws, saying why, if the bot has no fixed policy to respond to. It is asked about the first `streets`.
PolicyProbe probe_policy(const Player& player, const Rules& rules, int streets = max_streets);

}  // namespace alphapo::inline eval
