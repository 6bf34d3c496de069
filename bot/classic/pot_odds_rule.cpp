#include "alphapo/bot/classic/pot_odds_rule.h"

#include <algorithm>

#include <fmt/format.h>

namespace alphapo::inline bot {
namespace {

// Where bets can be large, a call lets in larger ones, and a raise is called by better hands. So both need more.
constexpr double big_bet_call_margin = 0.15;  // a share of the pot odds, for each raise on the street
constexpr int most_raises_feared = 3;
constexpr double big_bet_raise_margin = 0.06;
constexpr double highest_raise_threshold = 0.95;  // so that the best hands raise however long the betting goes on

}  // namespace

PotOddsRule::PotOddsRule(const Betting& betting, RaiseThresholds raising)
    : odds(pot_odds(betting)),
      to_call(odds),
      to_raise(raising.first + raising.caution * betting.raises()),
      state(betting) {
  if (betting.rules().is_heads_up_limit()) return;
  if (betting.rules().structure != Structure::limit) {
    to_call *= 1 + big_bet_call_margin * std::min(betting.raises(), most_raises_feared);
    to_raise += big_bet_raise_margin;
  }
  to_raise = against_several(std::min(to_raise, highest_raise_threshold), betting.players_in() - 1);
  to_raise = std::max(to_raise, to_call);
}

std::string PotOddsRule::reason(double chance) const {
  const int opponents = state.players_in() - 1;
  std::string text = fmt::format("its {:.1f}% chance of winning", 100 * chance);
  if (opponents > 1) text += fmt::format(" against {} opponents", opponents);
  std::string price = fmt::format("the pot odds of {:.1f}%", 100 * odds);
  if (to_call > odds) price += fmt::format(", which its margin lifts to {:.1f}%", 100 * to_call);

  const Action action = action_for(chance);
  if (action == Action::raise)
    return fmt::format("{} reaches the {:.0f}% at which it raises{}", text, 100 * to_raise, size_for(chance).reason());
  if (action == Action::fold) return fmt::format("{} is below {}", text, price);
  return to_call == 0 ? text + " is not worth a bet" : fmt::format("{} covers {}", text, price);
}

}  // namespace alphapo::inline bot
