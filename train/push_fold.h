#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/bot/sized_strategy.h"
#include "alphapo/poker/range.h"
#include "alphapo/solver/payoff.h"

namespace alphapo {

struct PushFoldSettings {
  Rules rules;  ///< no-limit hold'em, for two to nine seats
  Payoff payoff;
  /// With more than two seats: stop once no seat could gain more than this, in big blinds or their worth in prizes.
  double accuracy = 0.004;
  double minutes = 30;  ///< stop after this long even so
  std::uint64_t seed = 1;
};

/// One player's choice between folding and going all-in.
struct PushFoldDecision {
  std::string history;  ///< in the letters f, r and c
  int seat = 0;
  Range range;       ///< that goes in
  double share = 0;  ///< of all hands
  double reach = 0;  ///< the share of hands that come to this decision, without allowing for card removal
};

struct PushFoldSolution {
  SizedStrategy strategy;
  std::vector<PushFoldDecision> decisions;  ///< each before those that follow it, and a fold before going in
  std::vector<double> values;               ///< by seat: what `Payoff` gives it on average
  std::vector<double> gains;                ///< by seat: how much more it could get by changing its own play
  /// Heads-up nothing is sampled. Otherwise the values and the gains come from `deals_measured` new deals, whose noise
  /// makes the gains seem larger than they are.
  bool exact = false;
  std::int64_t iterations = 0;  ///< with more than two seats, deals
  std::int64_t deals_measured = 0;
  bool reached_accuracy = false;

  double exploitability() const;
};

/// Solves the game in which every player folds or goes all-in. When stopped, it measures what it has, and returns that.
/// The result does not depend on the number of threads.
PushFoldSolution solve_push_fold(const PushFoldSettings& settings, const Execution& execution = {});

}  // namespace alphapo
