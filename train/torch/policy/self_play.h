#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/model/detail/move_menu.h"

namespace alphapo::inline train {

/// One turn of one player in self-play. Its values are chips, and count from this moment: a fold is worth 0.
struct Turn {
  static constexpr int none = -1;

  MoveMenu menu;
  int chosen = 0;                   ///< the output that was played
  float chance = 0;                 ///< with which it was, exploration included
  float committed = 0;              ///< what the player had put in before
  float unit = 0;                   ///< what counts as a large gain here: the pot and a little more
  PolicyNetwork::Outputs growth{};  ///< for each move, how many times larger the unit is once the move is called
  float showdown_value = 0;         ///< of calling, if the hand were then checked down
  int next = none;                  ///< the place of the same player's next turn in this hand
  float payoff = 0;                 ///< of the whole hand, if there is no next decision
};

/// Some hands of self-play. Both lists of inputs have a row for each turn.
struct Experience {
  std::vector<Turn> turns;
  std::vector<float> policy_inputs;
  std::vector<float> critic_inputs;  ///< the policy's, and then what it may not see: the others' cards
};

/// Plays hands with one network in every seat.
class SelfPlay {
 public:
  /// The deals are unrelated to those of a match with the same seed.
  SelfPlay(Rules rules, std::uint64_t seed);

  int critic_input_count() const;

  /// Adds the hand of this number. Any number of threads may call it at once.
  void play(const PolicyNetwork& policy, std::int64_t number, Experience& experience) const;

 private:
  Rules rules_;
  std::uint64_t seed_;
  Dealer dealer_;
};

}  // namespace alphapo::inline train
