#pragma once

#include <compare>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/bot/detail/standing.h"

namespace alphapo::inline bot {

/// All that `SizedPlay` knows of a hand.
struct HandKind {
  static constexpr int grades = 64;

  HandKind() = default;
  HandKind(int its_bucket, const Standing& standing);

  /// The share of hands that it beats, rounded up and down.
  double at_best() const { return (grade + 1.0) / grades; }
  double at_worst() const { return static_cast<double>(grade) / grades; }

  int bucket = 0;
  int grade = 0;
  bool is_unbeaten = false;  ///< as the cards lie

  friend auto operator<=>(const HandKind&, const HandKind&) = default;
};

/// How a strategy answers one real decision.
///
/// A bucket can mix the best hand with good ones, and a translated bet has another price than the real one. So the
/// tree's answer is held against the real cards and the real price, and a move that those rule out is not made.
class SizedPlay {
 public:
  /// The tables must outlive it.
  SizedPlay(const SizedTables& tables, const Betting& betting);

  ActionMix mix(const HandKind& hand) const;
  /// A raise must be legal.
  RaiseSizes sizes(const HandKind& hand) const;
  /// Whether the betting has used only the tree's own moves.
  bool is_on_tree() const { return lines_.size() == 1 && lines_[0].weight == 1; }

 private:
  /// Calls `visit(child, chance)` for each move of each line. The chances may add up to less than 1.
  template <typename Visit>
  void for_each_choice(int bucket, const Visit& visit) const;
  ActionMix from_tree(const HandKind& hand) const;
  bool is_worth_a_call(const HandKind& hand) const;

  const SizedTables& tables_;
  Betting betting_;
  std::vector<TreeLine> lines_;
  bool faces_bet_;
  bool is_last_street_;
  bool call_ends_hand_;
  double price_;  // the share of the pot after a call that the call is
};

}  // namespace alphapo::inline bot
