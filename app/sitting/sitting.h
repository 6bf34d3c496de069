#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/statistics.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/referee.h"
#include "alphapo/data/hand_history.h"
#include "alphapo/eval/standings.h"

namespace alphapo::app {

/// One decision of the bot, with its reasons.
struct Thought {
  Betting state;
  Advice advice;
  Action action;
};

struct SeatedHand {
  HandRecord record;
  int seat = 0;  ///< the person's
  std::vector<Thought> thoughts;

  /// The record as the person may know it: the bot's cards only after a showdown, and no board card early.
  HandRecord visible() const;
};

struct Hint {
  double equity = 0;  ///< against a random hand
  double break_even = 0;
  ActionMix equilibrium;
};

/// A person playing one bot, hand after hand. It is always the person's turn, or the hand is over.
class Sitting {
 public:
  static constexpr std::size_t max_hands = 20'000;
  static constexpr std::size_t hands_with_thoughts = 200;  ///< older hands keep only their record

  /// Deals the first hand.
  Sitting(Rules rules, const Player& opponent, std::uint64_t seed);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  const Rules& rules() const { return rules_; }
  const std::deque<SeatedHand>& hands() const { return hands_; }
  const SeatedHand& hand() const { return hands_.back(); }
  SeatNames names(const SeatedHand& hand) const;
  /// The person's chips in each finished hand.
  Moments winnings() const { return standings_.sample(0); }

  /// These throw when the move is not allowed now, and then change nothing.
  void act(Action action);
  void deal();
  /// For hold'em games that have a built-in strategy.
  Hint hint() const;

  /// Takes effect from the next hand.
  void replace_opponent(const Player& opponent) { next_bot_ = opponent.make(); }
  void leave() { Referee::dismiss(*bot_); }

 private:
  void let_bot_play();

  Rules rules_;
  std::string bot_name_;
  std::unique_ptr<Bot> bot_;
  std::unique_ptr<Bot> next_bot_;
  std::uint64_t seed_;
  std::optional<PlayedHand> open_hand_;
  std::optional<Referee> referee_;  // of `open_hand_`
  std::deque<SeatedHand> hands_;
  Standings standings_{/*players=*/1, /*hands_a_deal=*/1};
};

/// A seed that nobody can guess.
std::uint64_t secret_seed();

}  // namespace alphapo::app
