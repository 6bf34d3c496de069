#pragma once

#include <optional>
#include <vector>

#include "alphapo/model/detail/critic.h"
#include "alphapo/train/torch/policy/plain_mistakes.h"

namespace alphapo::inline train {

/// One turn of one learning player. Its values are chips.
struct Turn {
  static constexpr int none = -1;

  /// The chances of the moves in training, before any exploration.
  static PolicyNetwork::Outputs policy_of(const MoveMenu& menu, float all_in_boost, PolicyNetwork::Outputs logits) {
    logits[MoveMenu::all_in] += all_in_boost;
    return menu.chances(logits);
  }

  MoveMenu menu;
  CriticScale scale;
  float all_in_boost = 0;  ///< added to that move's logit
  int chosen = 0;          ///< the output that was played
  float chance = 0;        ///< with which it was, exploration included
  float committed = 0;     ///< what the player had put in before
  float weight = 1;        ///< of what it teaches
  OutputSet mistakes;
  std::optional<PolicyNetwork::Outputs> lesson;  ///< a teacher's chances
  int next = none;                               ///< the place of the same player's next turn in this hand
  float payoff = 0;                              ///< of the whole hand, if there is no next decision
};

/// The turns of one network in some hands.
struct Experience {
  std::vector<Turn> turns;
  std::vector<float> inputs;  ///< for each turn the critic's row, which begins with the policy's
};

}  // namespace alphapo::inline train
