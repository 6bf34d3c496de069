#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

/// The public state of one hand, and the only authority on what is legal and who wins what. It knows no cards.
/// The rules must be valid, and outlive it.
class Betting {
 public:
  static constexpr int max_history = 48;

  explicit Betting(const Rules& rules);
  explicit Betting(Rules&&) = delete;
  /// Plays an ACPC betting string, such as "rc/cr". The slashes may be left out, but not misplaced.
  Betting(const Rules& rules, std::string_view history);
  Betting(Rules&&, std::string_view) = delete;

  const Rules& rules() const { return *rules_; }
  /// The street being played, or on which the hand ended.
  int street() const { return street_; }
  bool finished() const { return finished_; }
  bool showdown() const { return finished_ && folder_ < 0; }
  /// The seat that folded, or -1.
  int folder() const { return folder_; }
  int to_act() const { return to_act_; }

  int committed(int seat) const { return committed_[seat]; }
  /// What a seat has put in on this street, a blind included.
  int bet(int seat) const { return committed_[seat] - street_base_; }
  int pot() const { return committed_[0] + committed_[1]; }
  int to_call() const { return level_ - committed_[to_act_]; }
  /// What a raise costs the seat to act, the call included.
  int to_raise() const { return to_call() + rules_->streets[street_].bet_size; }
  /// Raises so far on this street, the opening bet included.
  int raises() const { return raises_; }
  /// The actions so far, as an ACPC betting string.
  std::string_view history() const { return {history_.data(), length_}; }

  /// Folding is not offered when checking is free.
  bool is_legal(Action action) const {
    if (finished_) return false;
    if (action == Action::raise) return raises_ < rules_->streets[street_].max_raises;
    return action == Action::call || to_call() > 0;
  }

  /// Throws if the action is not legal, and then changes nothing.
  void apply(Action action);
  Betting after(Action action) const {
    Betting next = *this;
    next.apply(action);
    return next;
  }

  /// The chips that `seat` wins in a finished hand. The values matter at a showdown only.
  int payoff(int seat, HandValue own = {}, HandValue other = {}) const {
    if (folder_ < 0 && own == other) return 0;
    return (folder_ < 0 ? own > other : folder_ != seat) ? committed_[1 - seat] : -committed_[seat];
  }

 private:
  void open_street();

  const Rules* rules_;
  std::array<int, seat_count> committed_{};
  int level_ = 0;  ///< what a player must have put in to stay
  int street_base_ = 0;
  int street_ = 0;
  int to_act_ = 0;
  int raises_ = 0;
  int folder_ = -1;
  bool opened_ = false;  ///< whether anyone has acted on this street
  bool finished_ = false;
  std::uint8_t length_ = 0;
  std::array<char, max_history> history_{};
};

/// The action that a letter of an ACPC betting string stands for: f, c or r, and also k (check) and b (bet).
Action parse_action(char letter);

/// Calls `visit(state, action)` for each action so far, with the state in which it was taken.
template <typename Visit>
void for_each_action(const Betting& betting, const Visit& visit) {
  Betting state(betting.rules());
  for (const char letter : betting.history()) {
    if (letter == '/') continue;
    const Action action = parse_action(letter);
    visit(static_cast<const Betting&>(state), action);
    state.apply(action);
  }
}

}  // namespace alphapo
