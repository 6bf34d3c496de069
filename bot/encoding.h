#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/bot/bot.h"

namespace alphapo {

/// A game as arrays, for programs that learn: a view becomes an observation, and the moves are numbered as actions.
/// docs/python.md gives the layout. Users' networks depend on it, so it never changes.
///
/// Action 0 folds and 1 calls. In limit 2 raises. Otherwise 2 to 7 are the raises of a `PolicyNetwork`.
class Encoding {
 public:
  static constexpr int most_actions = 8;
  /// The move that each action stands for at one decision, if it is offered.
  using Menu = std::array<std::optional<Move>, most_actions>;

  /// The rules must be valid.
  explicit Encoding(const Rules& rules);

  /// Whether it has a place for everything in this game too, which may have other stakes and fewer seats.
  bool covers(const Rules& rules) const;

  int observation_size() const { return size_; }
  std::vector<std::string> observation_names() const;
  /// Every value is from 0 to 1. The span must have `observation_size` places.
  void observe(const View& view, std::span<float> observation) const;
  /// The same in two steps, for a caller who follows a hand and need not replay it for each observation. The `history`
  /// has `history_size` places, which start at 0 and take in each move.
  int history_size() const { return size_ - history_at_; }
  void add_move(const Betting& state, Move move, std::span<float> history) const;
  void observe(const View& view, std::span<const float> history, std::span<float> observation) const;
  /// An amount as the observations give it.
  static float share_of(int amount, const Rules& rules);

  int action_count() const { return action_count_; }
  static int action_count(const Rules& rules);
  static std::vector<std::string> action_names(const Rules& rules);
  /// No two actions make the same move. Nothing is offered in a finished hand.
  static Menu menu(const Betting& betting);
  /// One entry of that. Throws, saying why, if the action is not offered.
  static Move move(const Betting& betting, std::int64_t action);
  /// The action for a move that was made. For a raise, that is the one whose amount is nearest.
  static int action_of(const Betting& betting, Move move);

 private:
  /// What is told of each seat, and of each seat on each street.
  enum SeatValue { is_in, committed, stack, seat_values };
  enum StreetValue { raises, calls, chips, street_values };

  void observe_all_but_history(const View& view, std::span<float> observation) const;
  void observe_cards(const View& view, std::span<float> observation) const;
  void observe_betting(const Betting& betting, std::span<float> observation) const;

  CardSet deck_;
  int seats_;
  int streets_;
  int action_count_;
  std::array<int, max_streets> board_cards_{};
  std::array<std::uint8_t, card_count> place_in_deck_{};

  // Where each part of an observation starts. The hole cards come first.
  std::array<int, max_streets> board_at_{};
  int seat_at_;
  int street_at_;
  int pot_at_;
  int to_call_at_;
  int seats_at_;
  int history_at_;
  int size_;
};

}  // namespace alphapo
