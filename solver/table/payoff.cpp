#include "alphapo/solver/payoff.h"

#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/icm.h"
#include "alphapo/poker/pots.h"

namespace alphapo {
namespace {

/// Each pot pays its share of the rake.
BySeat<double> chips_after_rake(const Betting& betting, const BySeat<HandValue>& values, const Rake& rake) {
  const Pots pots(betting);
  BySeat<double> chips = pots.winnings(values, OddChips::fractions);
  const double matched = std::accumulate(chips.begin(), chips.end(), 0.0);
  const double kept = betting.street() > 0 ? 1 - rake.of(matched) / matched : 1;
  for (int seat = 0; seat < betting.seats(); ++seat)
    chips[seat] = kept * chips[seat] + pots.uncalled(seat) - betting.committed(seat);
  return chips;
}

BySeat<double> prizes_after(const Rules& rules, const BySeat<double>& gains, const std::vector<double>& prizes) {
  std::vector<double> stacks(rules.seats());
  for (int seat = 0; seat < rules.seats(); ++seat) stacks[seat] = rules.stack(seat) + gains[seat];
  BySeat<double> expected{};
  std::ranges::copy(icm_equities(stacks, prizes), expected.begin());

  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (stacks[seat] > 0) continue;
    std::size_t ahead = 0;
    std::size_t level = 0;  // this seat among them
    for (int other = 0; other < rules.seats(); ++other) {
      if (stacks[other] > 0 || rules.stack(other) > rules.stack(seat)) {
        ++ahead;
      } else if (rules.stack(other) == rules.stack(seat)) {
        ++level;
      }
    }
    double shared = 0;
    for (std::size_t place = ahead; place < std::min(ahead + level, prizes.size()); ++place) shared += prizes[place];
    expected[seat] = shared / static_cast<double>(level);
  }
  return expected;
}

}  // namespace

void Payoff::check(const Rules& rules) const {
  if (!(rake.share >= 0 && rake.share <= 1)) fail("the rake must be from 0% to 100%");
  if (!(rake.cap >= 0)) fail("the rake's cap must be at least 0");
  if (prizes.empty()) return;
  check_prizes(prizes, rules.seats());
  if (rules.stacks.empty()) fail("prizes depend on the stacks, so the game must have some");
  if (rake.share > 0) fail("a tournament's pots pay no rake, so prizes and rake do not go together");
}

BySeat<double> Payoff::of(const Betting& betting, const BySeat<HandValue>& values) const {
  BySeat<double> gains = chips_after_rake(betting, values, rake);
  if (!prizes.empty()) return prizes_after(betting.rules(), gains, prizes);
  const double big_blind = betting.rules().big_blind();
  for (double& gain : gains) gain /= big_blind;
  return gains;
}

double Payoff::big_blind_worth(const Rules& rules) const {
  if (prizes.empty()) return 1;
  const double all_prizes = std::accumulate(prizes.begin(), prizes.end(), 0.0);
  const double all_chips = std::accumulate(rules.stacks.begin(), rules.stacks.end(), 0.0);
  return all_prizes * rules.big_blind() / all_chips;
}

}  // namespace alphapo
