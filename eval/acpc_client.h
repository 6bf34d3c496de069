#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"

namespace alphapo {

struct DealerSettings {
  std::string host = "127.0.0.1";
  int port = 0;
  Rules rules = preset_rules("limit");  ///< the dealer does not say what it plays
  std::uint64_t seed = 1;
};

struct DealerResult {
  std::int64_t hands = 0;
  double chips = 0;
  Estimate mbb;  ///< a hand
  bool interrupted = false;
  /// Why the play ended early. The figures cover the hands finished before that.
  std::optional<std::string> failure;
};

/// Plays at someone else's ACPC dealer until it hangs up. Throws if there is no dealer at that address.
DealerResult play_at_dealer(const Player& player, const DealerSettings& settings, const Execution& execution = {});

}  // namespace alphapo
