#include "alphapo/bot/core/bet_sizing.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/poker/odds.h"

namespace alphapo::inline bot {
namespace {

struct SizeStep {
  double least_strength;
  double share_of_pot;
  std::string_view hand;
};

constexpr std::array<SizeStep, 3> size_steps{{
    {0.85, 1.0, "a very strong hand"},
    {0.72, 0.75, "a strong hand"},
    {0, 0.5, "a hand with a modest lead"},
}};

/// After staking this share of its chips, a player's pot odds would never allow a fold.
constexpr double committing_share = 2.0 / 3;

/// The most that a seat can stake in the hand.
int reach(const Betting& betting, int seat) { return betting.staked(seat) + betting.stack(seat); }

}  // namespace

double pot_odds(const Betting& betting) {
  if (betting.to_call() == 0 || betting.rules().is_heads_up_limit())
    return break_even(betting.pot(), betting.to_call());
  const int level = betting.staked(betting.to_act()) + betting.to_call();
  int final_pot = 0;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const int dead_ante = betting.committed(seat) - betting.staked(seat);
    final_pot += dead_ante + std::min(level, betting.is_in(seat) ? reach(betting, seat) : betting.staked(seat));
  }
  return static_cast<double>(betting.to_call()) / final_pot;
}

double against_several(double heads_up_chance, int opponents) {
  return opponents == 1 ? heads_up_chance : std::pow(heads_up_chance, std::log2(opponents + 1));
}

double against_one(double chance, int opponents) {
  return opponents == 1 ? chance : std::pow(chance, 1 / std::log2(opponents + 1));
}

SizeByStrength::SizeByStrength(const Betting& betting, double strength) : betting_(betting) {
  while (step_ + 1 < size_steps.size() && strength < size_steps[step_].least_strength) ++step_;
  to_ = betting.raise_to_share_of_pot(size_steps[step_].share_of_pot);
  const int all_in = reach(betting, betting.to_act());
  commits_ = to_ > committing_share * all_in && betting.legal().max_raise_to == all_in;
  if (commits_) to_ = all_in;
}

std::string SizeByStrength::reason() const {
  if (betting_.rules().structure == Structure::limit) return "";
  const SizeStep& step = size_steps[step_];
  return fmt::format("; with {} its size is {:.0f}% of the pot{}", step.hand, 100 * step.share_of_pot,
                     commits_ ? ", which would leave so little that it goes all-in" : "");
}

}  // namespace alphapo::inline bot
