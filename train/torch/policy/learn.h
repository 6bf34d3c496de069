#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/model/policy_network.h"

namespace alphapo::inline train {

struct LearnSettings {
  static constexpr std::int64_t usual_iterations = 20'000;

  Rules rules = preset_rules("limit");
  std::int64_t iterations = 0;  ///< in all, those before a resume included
  double minutes = 0;           ///< of this run
  int hidden = 128;             ///< units in each of the three hidden layers
  std::uint64_t seed = 1;
  /// As in `SolveSettings`.
  std::string checkpoint;
  double checkpoint_seconds = 30;
  bool resume = false;
};

/// How good the network was after some iterations.
struct LearningPoint {
  std::int64_t iteration = 0;
  std::int64_t hands = 0;   ///< of self-play so far
  double entropy = 0;       ///< of the policy at a decision, in nats, as the mean since the point before
  double critic_error = 0;  ///< the root of the mean square, in pots, over the same decisions
  /// Against the yardstick. That is exact in a small game, and otherwise from a match on deals of its own.
  Estimate mbb;
};

struct Learned {
  PolicyNetwork network;
  std::vector<LearningPoint> history;  ///< at ever longer gaps; the last point is the network's own
  /// The bot in the other seats for `LearningPoint::mbb`. It has no say in the training. In a game small enough there
  /// is none, and the opponent is a best response.
  std::optional<std::string> yardstick;
};

/// Trains a policy network by self-play alone. On one machine, a seed repeats its result on up to four threads.
/// When stopped, it writes its checkpoint and throws `Interrupted`.
Learned learn(const LearnSettings& settings, const Execution& execution = {});

}  // namespace alphapo::inline train
