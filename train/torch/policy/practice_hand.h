#pragma once

#include <array>
#include <optional>

#include "alphapo/bot/referee.h"
#include "alphapo/train/torch/policy/card_stock.h"
#include "alphapo/train/torch/policy/curriculum.h"
#include "alphapo/train/torch/policy/forced_size.h"
#include "alphapo/train/torch/policy/turn.h"

namespace alphapo::inline train {

/// The networks that learn. There is a rival only with `Curriculum::caution`.
enum Learner { pupil, rival, learner_count };
using Experiences = std::array<Experience, learner_count>;

/// Which hand of a run is meant.
struct HandPlace {
  std::uint64_t seed = 0;
  std::int64_t iteration = 0;
  int place = 0;            ///< in the batch
  std::int64_t number = 0;  ///< as the bots count their hands
  float boost_share = 0;    ///< how much of `boost_of_all_in` applies by then
};

/// One hand of training. It stops at each turn of a network, so that many hands can be answered together.
class PracticeHand {
 public:
  /// `bots` has an instance of each bot of the curriculum for each seat, from the one after the pupil's. All that is
  /// passed must outlive the hand.
  PracticeHand(const Rules& rules, const Curriculum& curriculum, const HandPlace& place, CardStock& stock,
               std::span<const Referee::Bots> bots, Experiences& experiences);
  PracticeHand(const PracticeHand&) = delete;
  PracticeHand& operator=(const PracticeHand&) = delete;

  bool finished() const { return hand_.betting.finished(); }
  /// Whose turn it is.
  Learner learner() const { return learner_at(hand_.betting.to_act()); }
  /// Adds what that network reads.
  void append_row(std::vector<float>& rows);
  /// Draws a move from its answer to that row, and plays on to the next turn of a network.
  void play(std::span<const float> row, const PolicyNetwork::Outputs& logits);

 private:
  Learner learner_at(int seat) const { return has_rival_ && seat != pupil_seat_ ? rival : pupil; }
  void seat_opponents(std::span<const Referee::Bots> bots, std::int64_t number);
  float weight_of_turn() const;
  void record(Turn turn, std::span<const float> row);
  void move_on();

  const Curriculum& curriculum_;
  Experiences& experiences_;
  Rng rng_;
  Rules rules_;
  PlayedHand hand_;
  OpenCards cards_;
  Rigging rigging_;
  float boost_share_;
  ForcedSize forced_size_;  // of this turn
  int pupil_seat_ = 0;
  bool has_rival_ = false;
  Referee::Bots bots_{};
  std::optional<Referee> referee_;  // if bots play
  /// For each seat, how much likelier the others' moves so far are by their policies than they were with exploration.
  BySeat<float> plausibility_;
  BySeat<int> latest_;  // turn of each seat
};

}  // namespace alphapo::inline train
