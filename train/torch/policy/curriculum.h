#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/bot/sized_strategy.h"

namespace alphapo::inline train {

/// In big blinds.
struct StackSpan {
  double shortest = 0;
  double deepest = 0;
};

/// At which tables a network learns, and from whom. By default it plays itself, mostly at the game's own table.
struct Curriculum {
  std::optional<StackSpan> stacks;  ///< each hand's are drawn from it
  /// Whether most hands are dealt at other tables of the network's kind: other seats, antes, and pot-limit.
  bool mixed = false;
  /// At its own table, the network learns this play before the flop, as long as the betting stays near its tree.
  std::optional<SizedStrategy> teacher;
  /// The network takes one seat, and one of these takes each of the others.
  std::vector<Player> against;
  /// The share of hands in which a rival network takes those seats instead, and learns to beat the first. The result is
  /// the restricted Nash response of Johanson, Zinkevich and Bowling, "Computing Robust Counter-Strategies" (2007).
  double caution = 0;

  bool is_self_play() const { return against.empty(); }

  /// Throws unless it suits the game.
  void check(const Rules& rules) const;
  /// For a checkpoint, which must be resumed with the same.
  std::string describe() const;
  Rules draw_table(const Rules& rules, Rng& rng) const;
};

/// Between `low` and `high`, with each doubling equally likely.
double factor_between(double low, double high, Rng& rng);

}  // namespace alphapo::inline train
