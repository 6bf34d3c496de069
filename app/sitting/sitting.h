#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/app/sitting/hint.h"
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
  Move move;
};

struct SeatedHand {
  PlayedHand record;
  int seat = 0;  ///< the person's
  std::vector<Thought> thoughts;
  std::vector<std::string> names;  ///< by seat
  bool thoughts_dropped = false;   ///< it is too old to keep them
  SeatSet bought_in = 0;           ///< the seats that ran out of chips in the hand before
  double chip = 1;                 ///< what one chip is shown as
  bool has_one_board = true;       ///< an all-in of a site's history may have been run twice

  /// The seat of the player who sits this many places to the person's left, and the other way round.
  int seat_at(int place) const { return (seat + place) % record.betting.seats(); }
  int place_of(int other) const { return (other - seat + record.betting.seats()) % record.betting.seats(); }

  /// The record with the number that the person sees, which counts from 1.
  PlayedHand numbered() const;
  /// The record as the person may know it: the bots' cards only after a showdown, and no board card early.
  PlayedHand visible() const;
};

/// Whether each hand starts with the rules' stacks, or with what the last one left. A player who is left with less than
/// the big blind buys in again.
enum class Stacks { reset, carried };

/// A person playing against bots, hand after hand. It is always the person's turn, or the hand is over.
class Sitting {
 public:
  static constexpr std::string_view own_name = "you";
  static constexpr std::size_t max_hands = 20'000;
  static constexpr std::size_t hands_with_thoughts = 200;  ///< older hands keep only their record

  /// Deals the first hand. The opponents sit in this order, from the person's left.
  Sitting(Rules rules, const std::vector<Player>& opponents, std::uint64_t seed, Stacks stacks = Stacks::reset);
  Sitting(Rules rules, const Player& opponent, std::uint64_t seed)
      : Sitting(std::move(rules), std::vector{opponent}, seed) {}
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  const Rules& rules() const { return *rules_; }
  const std::deque<SeatedHand>& hands() const { return hands_; }
  const SeatedHand& hand() const { return hands_.back(); }
  /// The person's chips in each finished hand.
  Moments winnings() const { return standings_.sample(0); }

  /// Why the game has ended, if a bot has failed.
  const std::optional<BotFailure>& failure() const { return failure_; }

  /// These throw when the move is not allowed now, and then change nothing. After a `BotFailure` they always throw.
  void act(Move move);
  void deal();
  /// For hold'em games.
  Hint hint() const;

  /// From the next hand on.
  void replace_opponent(std::size_t index, const Player& opponent) { next_bots_.at(index) = opponent.make(); }
  void leave();

 private:
  template <typename Play>
  void unless_a_bot_failed(const Play& play);
  /// For the next hand, in which the person has this seat.
  std::shared_ptr<const Rules> next_rules(int seat) const;
  /// What the player this many places to the person's left has after the last hand.
  double chips_left(int place) const;
  bool carries_stacks() const { return stacks_ == Stacks::carried && !rules_->stacks.empty() && !hands_.empty(); }
  void deal_next();
  void let_bots_play();

  std::shared_ptr<const Rules> rules_;
  std::vector<std::string> names_{std::string(own_name)};  // from the person round the table
  std::vector<std::unique_ptr<Bot>> bots_;
  std::vector<std::unique_ptr<Bot>> next_bots_;  // null where there is no change
  std::uint64_t seed_;
  Stacks stacks_;
  PlayedHand open_hand_{.betting = Betting(rules_)};
  std::optional<Referee> referee_;  // of `open_hand_`
  std::optional<BotFailure> failure_;
  std::deque<SeatedHand> hands_;
  Standings standings_{/*players=*/1, /*hands_a_deal=*/1};
};

/// A seed that nobody can guess.
std::uint64_t secret_seed();

}  // namespace alphapo::app
