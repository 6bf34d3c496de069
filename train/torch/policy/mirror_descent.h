#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/train/torch/policy/learn.h"
#include "alphapo/train/torch/policy/practice.h"

namespace alphapo::inline train {

/// Learning by regularised policy gradient, after Sokota and others, "A Unified Approach to Reinforcement Learning,
/// Quantal Response Equilibria, and Two-Player Zero-Sum Games" (arXiv 2206.05825).
///
/// A critic, which sees everyone's cards, learns what each move is worth. The policy, which sees only its own, shifts
/// toward the better moves. That alone would circle round an equilibrium for ever, so a magnet pulls the policy toward
/// a fixed mix of all moves, ever more weakly. The result is a running average of the policy's parameters.
/// turn_estimates.h has the equations.
class MirrorDescent {
 public:
  /// All that changes. The schedules depend on the iterations alone, so a resumed run goes on as if never stopped.
  struct State {
    std::int64_t iterations = 0;
    FittedNetwork policy;
    FittedNetwork critic;
    std::optional<FittedNetwork> rival;
    std::vector<float> average;         ///< of the policy's parameters
    std::vector<float> critic_average;  ///< and of the critic's
  };

  /// Sums over the pupil's turns.
  struct Tally {
    double turns = 0;
    double entropy = 0;        ///< of the policy, in nats
    double squared_error = 0;  ///< of the critic, in pots

    Tally& operator+=(const Tally& other);
  };

  /// Both must outlive it.
  MirrorDescent(const LearnSettings& settings, const Execution& execution);

  /// Plays a batch of hands, and takes one step with each network. It does not answer to the stop flag.
  Tally iterate();

  State& state() { return state_; }
  const State& state() const { return state_; }

 private:
  /// What some hands teach.
  struct Findings {
    std::array<std::vector<float>, learner_count> policy_gradients;
    std::vector<float> critic_gradient;
    Tally tally;
  };

  /// A part of the batch, which one thread plays and fits.
  struct Shard {
    Practice practice;
    Findings findings;
  };

  Practice::Policies policies() const;
  /// How far the schedules have come, in usual batches.
  double own_progress() const;
  double policy_progress() const;
  float boost_share() const;
  void work(Shard& shard) const;
  void fit(const Experience& experience, Learner learner, Findings& findings) const;
  Findings& add_up_findings();
  void step(const Findings& findings);

  const LearnSettings& settings_;
  const Execution& execution_;
  State state_;
  std::vector<Shard> shards_;
};

}  // namespace alphapo::inline train
