#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo {

struct SweepSettings {
  Rules rules = preset_rules("continue-fold");
  RiskProfile profile;  ///< everything but the risk factor
  std::vector<double> risks{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0};
  std::int64_t games = 200'000;
  std::uint64_t seed = 1;
};

/// How one risk value fared. The four counts add up to the number of games.
struct SweepRow {
  double risk = 0;
  std::int64_t wins = 0;  ///< the opponent's folds included
  std::int64_t draws = 0;
  std::int64_t losses = 0;  ///< at a showdown
  std::int64_t folds = 0;   ///< the bot's own
  Moments chips;            ///< one value a game

  std::int64_t games() const { return wins + draws + losses + folds; }
  Estimate win_rate() const { return estimate_share(wins, games()); }
};

/// The paper's experiment: AlphaPo, in the second seat, plays the same deals at each risk value.
std::vector<SweepRow> sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                            const Execution& execution = {});

/// Every risk value against every other, on `games` / 2 deals played from both seats.
/// Entry [i][j] is the chips a game that value i wins from value j.
std::vector<std::vector<Estimate>> round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                               const Execution& execution = {});

}  // namespace alphapo
