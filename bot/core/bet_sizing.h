#pragma once

#include <string>

#include "alphapo/bot/bot.h"

namespace alphapo::inline bot {

/// The traits of a bot that plays every structure at every table.
constexpr BotTraits at_any_table(BotTraits traits = {}) {
  traits.seats = max_seats;
  traits.any_structure = true;
  return traits;
}

/// The least chance of beating all who are still in at which a call pays. That chance counts them all, so this counts
/// what they would all put in to stay, and only as much of it as the player's own stack can win.
double pot_odds(const Betting& betting);

/// Converts between the chance of beating one opponent and that of beating several. The power is the one that takes a
/// half to a fair share of the pot, which fits real equities far better than treating the opponents as independent.
double against_several(double heads_up_chance, int opponents);
double against_one(double chance, int opponents);

/// How much to raise in pot-limit and no-limit. Stronger hands build the pot faster.
class SizeByStrength {
 public:
  /// `strength` is the chance of beating one opponent. A raise must be legal.
  SizeByStrength(const Betting& betting, double strength);

  RaiseSizes sizes() const { return {{to_}}; }
  /// A clause to follow the reason for raising; empty in limit, where there is no choice.
  std::string reason() const;

 private:
  const Betting& betting_;
  std::size_t step_ = 0;
  int to_ = 0;
  bool commits_ = false;
};

}  // namespace alphapo::inline bot
