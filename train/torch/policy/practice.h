#pragma once

#include <deque>
#include <memory>

#include "alphapo/train/torch/policy/fitted_network.h"
#include "alphapo/train/torch/policy/practice_hand.h"

namespace alphapo::inline train {

/// Plays one thread's part of each batch. The hands go forward side by side, so a network answers many at once.
class Practice {
 public:
  using Policies = std::array<const FittedNetwork*, learner_count>;

  /// The rules and the curriculum must outlive it. The deals are unrelated to those of a match with the same seed.
  Practice(const Rules& rules, const Curriculum& curriculum, std::uint64_t seed, std::vector<int> places);

  /// The result lasts until the next call.
  const Experiences& play(const Policies& policies, std::int64_t iteration, float boost_share);

 private:
  /// Gives every hand that waits for this network its answer. Returns whether there was any.
  bool answer(std::deque<PracticeHand>& hands, Learner learner, const FittedNetwork& policy);

  const Rules& rules_;
  const Curriculum& curriculum_;
  std::uint64_t seed_;
  std::vector<int> places_;
  std::vector<CardStock> stocks_;  // by place
  std::vector<std::unique_ptr<Bot>> instances_;
  std::vector<Referee::Bots> bots_;
  std::size_t hands_at_once_;
  std::int64_t hands_played_ = 0;
  Experiences experiences_;
  std::vector<float> rows_;
};

}  // namespace alphapo::inline train
