#include "alphapo/data/results/stated_results.h"

#include <cmath>

#include "alphapo/poker/pots.h"

namespace alphapo::inline data {
namespace {

constexpr double tolerance = 1e-4;  // in chips; ACPC's dealer writes thirds with six decimals
/// Card rooms take up to a tenth of the pot, and some a fixed sum for a jackpot too. More than this is a mistake.
constexpr double largest_rake_share = 0.2;

/// One way to settle a hand, in chips.
struct Settlement {
  BySeat<double> winnings;
  BySeat<double> payoffs;
  double rake_allowed = 0;  ///< as a share of a seat's winnings
  int seats = 0;
  double chip = 1;

  /// The rake that explains why `stated` falls short of `due`; none if nothing does. Only winners pay it.
  std::optional<double> rake_between(const BySeat<double>& due, const BySeat<double>& stated) const {
    double rake = 0;
    for (int seat = 0; seat < seats; ++seat) {
      if (std::isnan(stated[seat])) continue;  // an endless stack shows no change
      const double shortfall = due[seat] - stated[seat] / chip;
      if (std::abs(shortfall) < tolerance) continue;
      if (shortfall < 0 || shortfall > rake_allowed * winnings[seat]) return std::nullopt;
      rake += shortfall;
    }
    return rake;
  }
};

/// The rake, if all that the file states fits this settlement.
std::optional<double> rake_of(const RecordedHand& hand, const Settlement& due, const Pots& pots) {
  std::optional<double> rake = 0;
  if (hand.stated_payoffs) rake = due.rake_between(due.payoffs, *hand.stated_payoffs);
  if (!rake || !hand.stated_winnings) return rake;

  // Some sites count a bet that nobody called as won.
  BySeat<double> with_uncalled = due.winnings;
  for (int seat = 0; seat < due.seats; ++seat) with_uncalled[seat] += pots.uncalled(seat);
  for (const BySeat<double>& winnings : {due.winnings, with_uncalled}) {
    const std::optional<double> taken = due.rake_between(winnings, *hand.stated_winnings);
    // The stacks may leave the rake out, but may not show another.
    if (taken && (*rake == 0 || std::abs(*taken - *rake) < tolerance)) return taken;
  }
  return std::nullopt;
}

}  // namespace

void settle_and_compare(RecordedHand& hand, const BySeat<HandValue>& values, Rake rake) {
  const Betting& betting = hand.played.betting;
  const Pots pots(betting);
  hand.played.payoffs = pots.payoffs(values);
  hand.agrees = false;
  for (const double rake_allowed : {0.0, rake == Rake::possible ? largest_rake_share : 0.0}) {
    for (const OddChips odd_chips : {betting.rules().odd_chips, OddChips::fractions}) {
      const Settlement due{pots.winnings(values, odd_chips), pots.payoffs(values, odd_chips), rake_allowed,
                           betting.seats(), hand.chip};
      if (const std::optional<double> taken = rake_of(hand, due, pots)) {
        hand.played.payoffs = due.payoffs;
        hand.rake = *taken;
        hand.agrees = true;
        return;
      }
    }
  }
}

}  // namespace alphapo::inline data
