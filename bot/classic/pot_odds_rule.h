#pragma once

#include <string>

#include "alphapo/bot/core/bet_sizing.h"

namespace alphapo::inline bot {

/// The chance of beating one opponent at which a bot raises in heads-up limit.
struct RaiseThresholds {
  double first = 0;    ///< when nobody has raised on this street
  double caution = 0;  ///< what each raise already made on it adds
};

/// Calls when the chance of winning pays for the call, and raises when it is well over a fair share of the pot.
/// Every chance here is that of beating all who are still in.
struct PotOddsRule {
  PotOddsRule(const Betting& betting, RaiseThresholds raising);

  Action action_for(double chance) const {
    if (chance >= to_raise && state.is_legal(Action::raise)) return Action::raise;
    return chance >= to_call ? Action::call : Action::fold;
  }
  SizeByStrength size_for(double chance) const { return {state, against_one(chance, state.players_in() - 1)}; }
  std::string reason(double chance) const;

  double odds;
  double to_call;  ///< the odds, and where bets can be large a margin
  double to_raise;
  const Betting& state;
};

}  // namespace alphapo::inline bot
