#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo {

struct TuneSettings {
  Rules rules = preset_rules("continue-fold");
  RiskProfile start;
  int generations = 40;
  int population = 32;
  std::int64_t deals = 10'000;  ///< new ones in each generation, the same for all its candidates
  std::int64_t test_deals = 500'000;
  std::uint64_t seed = 1;
};

/// Chips a hand against the mean opponent, from both seats, on deals that the search never saw.
struct TuneResult {
  RiskProfile profile;
  Estimate before;
  Estimate after;
  Estimate gain;  ///< deal by deal, so far tighter than the two above
  bool interrupted = false;
  /// Why it ended early. The profile is then the best so far, and the figures cover the test's finished deals, if any.
  std::optional<std::string> failure;
  std::int64_t test_deals = 0;
};

/// Fits Rf, W and the game's thresholds by the cross-entropy method. An opponent that saves what it has learned does so
/// for its games against the tuned profile in the test.
TuneResult run_tuning(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents,
                      const Execution& execution = {});

/// The same, but it throws if it ended early.
TuneResult tune(const TuneSettings& settings, const Lookahead& lookahead, const std::vector<Player>& opponents,
                const Execution& execution = {});

}  // namespace alphapo
