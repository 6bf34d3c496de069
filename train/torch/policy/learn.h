#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/model/detail/relu_layers.h"
#include "alphapo/train/torch/policy/curriculum.h"

namespace alphapo::inline train {

struct LearnSettings {
  static constexpr std::int64_t usual_iterations = 20'000;
  static constexpr int usual_batch = 256;
  static constexpr int largest_batch = 1 << 16;

  Rules rules = preset_rules("limit");
  std::int64_t iterations = 0;  ///< in all, those before a resume included
  double minutes = 0;           ///< of this run
  int hidden = 128;             ///< units in each of the three hidden layers
  std::uint64_t seed = 1;
  /// As in `SolveSettings`.
  std::string checkpoint;
  double checkpoint_seconds = 30;
  bool resume = false;
  int batch = usual_batch;            ///< hands in an iteration
  std::optional<PolicyNetwork> from;  ///< the network to start from, which must have `hidden` units
  Curriculum curriculum;
};

/// How good the network was after some iterations.
struct LearningPoint {
  std::int64_t iteration = 0;
  std::int64_t hands = 0;       ///< played so far
  double entropy = 0;           ///< of the policy at a decision, in nats, as the mean since the point before
  double critic_error = 0;      ///< the root of the mean square, in pots, over the same decisions
  std::optional<Estimate> mbb;  ///< against the yardstick, from a match on deals of its own
  /// The mbb that a response wins from it: the best one in a small game, and the local one in heads-up hold'em.
  std::optional<Estimate> response;
};

struct Learned {
  PolicyNetwork network;
  ReluLayers critic;
  std::vector<LearningPoint> history;  ///< at ever longer gaps; the last point is the network's own
  /// The bot in the other seats for `LearningPoint::mbb`: the first that it learned against, or else one that has no
  /// say in the training. Self-play in a small game has none.
  std::optional<std::string> yardstick;
  bool is_small_game = false;
};

/// Trains a policy network. On one machine, a seed repeats its result on up to four threads. The processes of a
/// cluster share the hands, and only the leader writes the checkpoint.
/// When stopped, it writes its checkpoint and throws `Interrupted`.
Learned learn(const LearnSettings& settings, const Execution& execution = {});

void save_learned_critic(const Learned& learned, const Rules& rules, const std::string& path);

}  // namespace alphapo::inline train
