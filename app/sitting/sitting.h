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
  PlayedHand record;
  int seat = 0;  ///< the person's
  std::vector<Thought> thoughts;

  /// The record as the person may know it: the bots' cards only after a showdown, and no board card early.
  PlayedHand visible() const;
};

struct Hint {
  double equity = 0;  ///< against a random hand for each opponent still in
  double break_even = 0;
  std::optional<ActionMix> equilibrium;  ///< in heads-up limit
};

/// A person playing against bots, hand after hand. It is always the person's turn, or the hand is over.
class Sitting {
 public:
  static constexpr std::size_t max_hands = 20'000;
  static constexpr std::size_t hands_with_thoughts = 200;  ///< older hands keep only their record

  /// Deals the first hand. The opponents sit in this order, from the person's left.
  Sitting(Rules rules, const std::vector<Player>& opponents, std::uint64_t seed);
  Sitting(Rules rules, const Player& opponent, std::uint64_t seed)
      : Sitting(std::move(rules), std::vector{opponent}, seed) {}
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  const Rules& rules() const { return rules_; }
  const std::deque<SeatedHand>& hands() const { return hands_; }
  const SeatedHand& hand() const { return hands_.back(); }
  std::vector<std::string> names(const SeatedHand& hand) const;
  /// The person's chips in each finished hand.
  Moments winnings() const { return standings_.sample(0); }

  /// These throw when the move is not allowed now, and then change nothing. After a `BotFailure` they always throw.
  void act(Move move);
  void deal();
  /// For hold'em games.
  Hint hint() const;

  /// Replaces the first opponent, from the next hand on.
  void replace_opponent(const Player& opponent) { next_bot_ = opponent.make(); }
  void leave();

 private:
  template <typename Play>
  void unless_a_bot_failed(const Play& play);
  void deal_next();
  void let_bots_play();

  Rules rules_;
  std::vector<std::string> names_{"you"};  // from the person round the table
  std::vector<std::unique_ptr<Bot>> bots_;
  std::unique_ptr<Bot> next_bot_;
  std::uint64_t seed_;
  PlayedHand open_hand_{.betting = Betting(rules_)};
  std::optional<Referee> referee_;  // of `open_hand_`
  std::optional<BotFailure> failure_;
  std::deque<SeatedHand> hands_;
  Standings standings_{/*players=*/1, /*hands_a_deal=*/1};
};

/// A seed that nobody can guess.
std::uint64_t secret_seed();

}  // namespace alphapo::app
