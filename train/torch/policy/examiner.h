#pragma once

#include "alphapo/train/torch/policy/learn.h"

namespace alphapo::inline train {

/// Measures a network for its learning curve. That has no effect on the training.
class Examiner {
 public:
  /// The settings must outlive it.
  explicit Examiner(const LearnSettings& settings);

  const std::optional<Player>& yardstick() const { return yardstick_; }
  bool is_small_game() const { return is_small_game_; }

  /// Fills in the point's results. The more hands it has learned from, the longer are the matches.
  void examine(const PolicyNetwork& network, LearningPoint& point, const Execution& execution) const;

 private:
  const LearnSettings& settings_;
  bool is_small_game_;
  std::optional<Player> yardstick_;
};

}  // namespace alphapo::inline train
