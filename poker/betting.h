#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>

#include "alphapo/poker/betting_text.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/rules.h"

namespace alphapo {

/// A check is a call of nothing, and a bet is the first raise.
enum class Action : std::uint8_t { fold, call, raise };

inline constexpr std::array<Action, 3> all_actions{Action::fold, Action::call, Action::raise};

constexpr int index_of(Action action) { return static_cast<int>(action); }
constexpr std::string_view action_name(Action action) {
  return action == Action::fold ? "fold" : action == Action::call ? "call" : "raise";
}

/// An action with its amount. An `Action` alone means the least legal raise.
struct Move {
  constexpr Move(Action kind = Action::call, int total = 0) : action(kind), to(total) {}

  Action action;
  int to;  ///< of a raise: the player's total for the hand after it, as ACPC counts it; 0 for the least

  friend bool operator==(const Move&, const Move&) = default;
};

/// What the seat to act may do. It may always call.
struct LegalMoves {
  bool fold = false;
  int call = 0;  ///< the chips that a call adds
  bool raise = false;
  int min_raise_to = 0;  ///< totals for the hand; both are 0 when no raise is allowed
  int max_raise_to = 0;
};

/// Some seats, with bit s for seat s.
using SeatSet = std::uint16_t;

constexpr SeatSet seat_bit(int seat) { return static_cast<SeatSet>(1U << seat); }

/// Whether a set has one seat or none. Counting its bits would be a library call on the oldest processors we build for.
constexpr bool at_most_one(SeatSet seats) { return (seats & (seats - 1)) == 0; }

/// The public state of one hand, and the only authority on what is legal. It knows no cards; `Pots` settles the hand.
///
/// - A raise adds at least the largest bet or raise of the street, and at least the street's bet.
/// - All-in for less is always allowed. A player who has acted may raise again only once the raises since then add up
///   to a full one, or in limit to half a bet.
/// - Nobody may raise when all the others are all-in, but the least raise is not cut down to what they can call.
/// - The most in pot-limit is the call, plus the pot after that call.
/// - A big blind who is short does not lower the price for the others.
///
/// `Rules::house` may say otherwise.
class Betting {
 public:
  /// The longest history of a heads-up limit game from a `.game` file. Others may be of any length.
  static constexpr int max_history = 48;

  /// The rules must be valid, and outlive the betting and its copies.
  explicit Betting(const Rules& rules);
  explicit Betting(Rules&&) = delete;
  /// The betting and its copies keep these rules alive.
  explicit Betting(std::shared_ptr<const Rules> rules);
  /// Plays an ACPC betting string, such as "rc/cr" or "r250c/r600". The slashes may be left out, but not misplaced.
  Betting(const Rules& rules, std::string_view history);
  Betting(Rules&&, std::string_view) = delete;
  Betting(std::shared_ptr<const Rules> rules, std::string_view history);

  const Rules& rules() const { return *rules_; }
  int seats() const { return seats_; }
  /// The street being played, or on which the hand ended. When nobody can bet any more, that is the last.
  int street() const { return street_; }
  bool finished() const { return finished_; }
  bool showdown() const { return finished_ && !at_most_one(in_); }
  /// The seat that folded last, or -1.
  int folder() const { return folder_; }
  int to_act() const { return to_act_; }

  /// The seats that have not folded.
  SeatSet seats_in() const { return in_; }
  bool is_in(int seat) const { return (in_ & seat_bit(seat)) != 0; }
  bool is_all_in(int seat) const { return is_in(seat) && (active_ & seat_bit(seat)) == 0; }
  int players_in() const { return std::popcount(in_); }

  /// All that a seat has put in.
  int committed(int seat) const { return staked_[seat] + dead_ante(seat); }
  /// The part of it that others must match, which is all but an ante of `Rules::antes`. Raises count in these chips.
  int staked(int seat) const { return staked_[seat]; }
  /// The part of it from this street, a blind included.
  int bet(int seat) const { return std::max(0, staked_[seat] - street_base_); }
  /// What a seat has left.
  int stack(int seat) const { return rules_->stack(seat) - committed(seat); }
  int pot() const { return pot_; }
  /// What each player who is still betting had staked when this street began.
  int street_base() const { return street_base_; }

  /// The chips that a call adds, which are all of a stack that is too short.
  int to_call() const { return std::max(0, std::min(level_, reach_) - staked_[to_act_]); }
  /// What the least raise costs the seat to act, the call included.
  int to_raise() const { return min_raise_to() - staked_[to_act_]; }
  /// Raises so far on this street, the opening bet included.
  int raises() const { return raises_; }
  /// The actions so far, as an ACPC betting string.
  std::string_view history() const { return history_.view(); }

  /// Folding is not offered when checking is free.
  bool is_legal(Action action) const {
    if (finished_) return false;
    if (action == Action::raise) return may_raise_;
    return action == Action::call || level_ > staked_[to_act_];
  }
  LegalMoves legal() const;
  /// The legal total that is nearest to raising by this share of the pot after a call. A raise must be legal.
  int raise_to_share_of_pot(double share) const;

  /// Throws, saying why, if the move is not legal, and then changes nothing.
  void apply(Move move);
  void apply(Action action) { apply(Move(action)); }
  /// The same, but it takes a fold where checking was free too, as real players sometimes do.
  void apply_recorded(Move move);
  Betting after(Move move) const {
    Betting next = *this;
    next.apply(move);
    return next;
  }
  Betting after(Action action) const { return after(Move(action)); }
  /// A copy that keeps its rules alive, so that it may outlive a `View` or whatever else lent them.
  Betting detached() const;

  /// The chips that `seat` wins in a finished hand of two seats. The values matter at a showdown only.
  int payoff(int seat, HandValue own = {}, HandValue other = {}) const;

 private:
  int dead_ante(int seat) const {
    return rules_->antes.empty() ? 0 : std::min(rules_->antes[seat], rules_->stack(seat));
  }
  /// The most that a seat can stake.
  int reach_of(int seat) const { return rules_->stack(seat) - dead_ante(seat); }
  int min_raise_to() const {
    const int least = std::min(level_ + least_raise_, reach_);
    return rules_->house.raise_may_just_cover ? cut_to_cover(least) : least;
  }
  int cut_to_cover(int total) const;
  int max_raise_to() const;
  bool has_caller() const { return !at_most_one(active_) || rules_->house.raise_needs_no_caller; }
  bool is_reopened() const;
  bool is_taken_though_not_offered(Move move) const;
  [[noreturn]] void refuse(Move move) const;

  void play(std::string_view history);
  void take(Move move);
  void stake(int seat, int total);
  void open_street();
  void pass_turn(int first_candidate);
  bool is_round_over() const;

  const Rules* rules_;
  BySeat<int> staked_{};
  int pot_ = 0;
  int level_ = 0;  // what a player must have staked to stay
  int street_base_ = 0;
  int least_raise_ = 0;  // what a full raise adds to the level
  int raises_ = 0;
  int reach_ = 0;  // of the seat to act
  SeatSet in_ = 0;
  SeatSet active_ = 0;   // in, and with chips left
  SeatSet waiting_ = 0;  // active, and yet to answer the last raise or to speak on this street
  SeatSet acted_ = 0;    // on this street
  std::uint8_t seats_ = 0;
  std::uint8_t street_ = 0;
  std::uint8_t to_act_ = 0;
  bool may_raise_ = false;
  bool finished_ = false;
  int folder_ = -1;
  BettingText history_;
  std::shared_ptr<const Rules> owner_;  // of `rules_`, unless they are borrowed
};

/// The action that a letter of an ACPC betting string stands for: f, c or r, and also k (check) and b (bet).
Action parse_action(char letter);

/// Takes the first move, such as "c" or "r250", off the front of an ACPC betting string.
Move take_move(std::string_view& text);

/// Calls `visit(state, move)` for each move so far, with the state in which it was made. A raise has its amount.
template <typename Visit>
void for_each_move(const Betting& betting, const Visit& visit) {
  Betting state(betting.rules());
  for (std::string_view rest = betting.history(); !rest.empty();) {
    if (rest[0] == '/') {
      rest.remove_prefix(1);
      continue;
    }
    Move move = take_move(rest);
    if (move == Action::raise) move.to = state.staked(state.to_act()) + state.to_raise();
    visit(static_cast<const Betting&>(state), move);
    state.apply_recorded(move);
  }
}

/// Calls `visit(state, action)` for each action so far, with the state in which it was taken.
template <typename Visit>
void for_each_action(const Betting& betting, const Visit& visit) {
  for_each_move(betting, [&](const Betting& state, Move move) { visit(state, move.action); });
}

}  // namespace alphapo
