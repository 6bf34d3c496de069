#pragma once

#include <string>

#include <fmt/format.h>

#include "alphapo/bot/bot.h"
#include "alphapo/poker/odds.h"

namespace alphapo {

/// The chance of winning at which a bot raises.
struct RaiseThresholds {
  double first = 0;    ///< when nobody has raised on this street
  double caution = 0;  ///< what each raise already made on it adds
};

/// Calls when the chance of winning pays for the call, and raises when it is well over half.
struct PotOddsRule {
  PotOddsRule(const Betting& betting, RaiseThresholds raising)
      : to_call(break_even(betting.pot(), betting.to_call())),
        to_raise(raising.first + raising.caution * betting.raises()),
        state(betting) {}

  Action action_for(double chance) const {
    if (chance >= to_raise && state.is_legal(Action::raise)) return Action::raise;
    return chance >= to_call ? Action::call : Action::fold;
  }

  std::string reason(double chance) const {
    const std::string start = fmt::format("its {:.1f}% chance of winning", 100 * chance);
    switch (action_for(chance)) {
      case Action::raise: return fmt::format("{} reaches the {:.0f}% at which it raises", start, 100 * to_raise);
      case Action::fold: return fmt::format("{} is below the pot odds of {:.1f}%", start, 100 * to_call);
      default:
        return to_call == 0 ? start + " is not worth a bet"
                            : fmt::format("{} covers the pot odds of {:.1f}%", start, 100 * to_call);
    }
  }

  double to_call;
  double to_raise;
  const Betting& state;
};

}  // namespace alphapo
