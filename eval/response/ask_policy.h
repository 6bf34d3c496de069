#pragma once

#include <vector>

#include "alphapo/bot/bot.h"

namespace alphapo::inline eval {

/// The mix of each of the policy's groups at one decision. Throws if one of them is not a legal mix.
inline std::vector<ActionMix> ask(const RangePolicy& policy, const Betting& betting) {
  std::vector<ActionMix> mixes(policy.group_count);
  policy.act(betting, mixes);
  for (const ActionMix& mix : mixes) mix.check(betting);
  return mixes;
}

}  // namespace alphapo::inline eval
