#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/train/torch/policy/fitted_network.h"
#include "alphapo/train/torch/policy/self_play.h"

namespace alphapo::inline train {

/// Self-play by regularised policy gradient, after Sokota and others, "A Unified Approach to Reinforcement Learning,
/// Quantal Response Equilibria, and Two-Player Zero-Sum Games" (arXiv 2206.05825).
///
/// A critic, which sees everyone's cards, learns what each move is worth. The policy, which sees only its own, shifts
/// toward the better moves. That alone would circle round an equilibrium for ever, so a magnet pulls the policy toward
/// a fixed mix of all moves, ever more weakly. The result is a running average of the policy's parameters.
/// turn_estimates.h has the equations.
class MirrorDescent {
 public:
  static constexpr int hands_an_iteration = 256;

  /// All that changes. The schedules depend on the iterations alone, so a resumed run goes on as if never stopped.
  struct State {
    std::int64_t iterations = 0;
    FittedNetwork policy;
    FittedNetwork critic;
    std::vector<float> average;  ///< of the policy's parameters
  };

  /// Sums over turns.
  struct Tally {
    double turns = 0;
    double entropy = 0;        ///< of the policy, in nats
    double squared_error = 0;  ///< of the critic, in pots

    Tally& operator+=(const Tally& other);
  };

  MirrorDescent(const Rules& rules, int width, std::uint64_t seed);

  /// Plays some hands, and takes one step with each network. It does not answer to the stop flag.
  Tally iterate(const Execution& execution);

  State& state() { return state_; }
  const State& state() const { return state_; }

 private:
  /// A part of an iteration's hands, which one thread plays and fits.
  struct Shard {
    Experience experience;
    std::vector<float> policy_gradient;
    std::vector<float> critic_gradient;
    Tally tally;
  };

  void play(Shard& shard, const PolicyNetwork& policy, int part) const;
  void fit(Shard& shard) const;

  Rules rules_;
  int width_;
  SelfPlay self_play_;
  State state_;
  std::vector<Shard> shards_;
};

}  // namespace alphapo::inline train
