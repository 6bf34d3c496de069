#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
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
  /// Play each deal from both seats, so that `games` is twice the deals. Otherwise the bot always sits in the second.
  bool both_seats = false;
};

/// How one risk value fared. The four counts add up to the number of games.
struct SweepRow {
  double risk = 0;
  std::int64_t wins = 0;  ///< the opponent's folds included
  std::int64_t draws = 0;
  std::int64_t losses = 0;  ///< at a showdown
  std::int64_t folds = 0;   ///< the bot's own
  Moments chips;            ///< one value a deal: its game's chips, or the mean of its two games
  Estimate behind_best;     ///< the best row's chips a game less this one's, deal by deal
  Estimate chips_a_game;    ///< the mean of `chips`, with an interval that allows for a bot that learns
  double swing = 0;         ///< the standard deviation of one game's chips

  std::int64_t games() const { return wins + draws + losses + folds; }
  Estimate win_rate() const { return estimate_share(wins, games()); }
};

struct SweepResult {
  std::vector<SweepRow> rows;  ///< in the order of the risks
  std::size_t best = 0;        ///< the first row with the most chips
  bool interrupted = false;
  /// Why it ended early, if it did. The rows then cover the deals that every risk value had finished.
  std::optional<std::string> failure;

  /// Whether the best row is ahead of each other one by more than the interval of their difference.
  bool best_stands_out() const;
};

/// The paper's experiment: AlphaPo plays the same deals at each risk value.
/// An opponent that saves what it has learned does so for its games against the first risk value.
SweepResult run_sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                      const Execution& execution = {});
/// The same for any bot. `players` has one for each of the settings' risks, and the profile is not used.
SweepResult run_sweep(const SweepSettings& settings, const std::vector<Player>& players, const Player& opponent,
                      const Execution& execution = {});

/// The rows of `run_sweep`. Throws if it ended early.
std::vector<SweepRow> sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                            const Execution& execution = {});

struct RoundRobinResult {
  std::vector<std::vector<Estimate>> chips;  ///< entry [i][j] is what value i wins from value j, a game
  std::int64_t deals = 0;
  bool interrupted = false;
};

/// Every risk value against every other, on `games` / 2 deals played from both seats.
RoundRobinResult run_round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                 const Execution& execution = {});

/// The table of `run_round_robin`. Throws `Interrupted` when stopped.
std::vector<std::vector<Estimate>> round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                               const Execution& execution = {});

}  // namespace alphapo
