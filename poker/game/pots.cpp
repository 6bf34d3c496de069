#include "alphapo/poker/pots.h"

#include <cassert>

namespace alphapo {
namespace {

/// Calls `visit(seat)` for each of `seats`, from the button's left on.
template <typename Visit>
void for_each_seat(unsigned seats, const Visit& visit) {
  for (; seats != 0; seats &= seats - 1) visit(std::countr_zero(seats));
}

SeatSet best_of(SeatSet contenders, const BySeat<HandValue>& values) {
  HandValue best;
  for_each_seat(contenders, [&](int seat) { best = std::max(best, values[seat]); });
  SeatSet winners = 0;
  for_each_seat(contenders, [&](int seat) { winners |= values[seat] == best ? seat_bit(seat) : 0; });
  return winners;
}

}  // namespace

Pots::Pots(const Betting& betting) : betting_(betting) {
  const int seats = betting.seats();
  int matched = 0;  // the second highest stake
  for (int seat = 1; seat < seats; ++seat) {
    matched = std::max(matched, std::min(betting.staked(seat), betting.staked(top_seat_)));
    if (betting.staked(seat) > betting.staked(top_seat_)) top_seat_ = seat;
  }
  uncalled_ = betting.staked(top_seat_) - matched;
  int all_chips = betting.pot() - uncalled_;

  // Where the price can fall, a player may fold with more in than anyone who stays. That house gives nothing back,
  // and at a showdown nobody wins the excess.
  if (betting.rules().house.short_call_may_be_raise) [[unlikely]] {
    int deepest = 0;
    for_each_seat(betting.seats_in(), [&](int seat) { deepest = std::max(deepest, betting.staked(seat)); });
    if (deepest < betting.staked(top_seat_)) {
      uncalled_ = 0;
      all_chips = betting.pot();
      for (int seat = 0; seat < seats && betting.showdown(); ++seat)
        all_chips -= std::max(0, betting.staked(seat) - deepest);
    }
  }

  // Each pot ends at the lowest stake of those who contend for it, and holds everyone's chips up to there.
  int placed = 0;
  for (SeatSet contenders = betting.seats_in(); contenders != 0;) {
    int level = matched;
    for_each_seat(contenders, [&](int seat) { level = std::min(level, betting.staked(seat)); });
    SeatSet deeper = 0;
    for_each_seat(contenders,
                  [&](int seat) { deeper |= std::min(betting.staked(seat), matched) > level ? seat_bit(seat) : 0; });

    // Counting what lies above the level leaves the dead antes in the main pot. The last pot takes all that is left.
    int above = 0;
    for (int seat = 0; seat < seats && deeper != 0; ++seat)
      above += std::clamp(betting.staked(seat), level, matched) - level;
    pots_[count_++] = {all_chips - above - placed, contenders};
    placed = all_chips - above;
    contenders = deeper;
  }
  assert(placed == all_chips);
}

BySeat<double> Pots::winnings(const BySeat<HandValue>& values, OddChips odd_chips) const {
  BySeat<double> won{};
  for (const Pot& pot : pots()) {
    const SeatSet winners = best_of(pot.contenders, values);
    if (at_most_one(winners)) {
      won[std::countr_zero(winners)] += pot.chips;
      continue;
    }
    const int ways = std::popcount(winners);
    const int whole_share = pot.chips / ways;
    int odd = pot.chips % ways;
    for_each_seat(winners, [&](int seat) {
      if (odd_chips == OddChips::fractions) {
        won[seat] += static_cast<double>(pot.chips) / ways;
      } else {
        won[seat] += odd-- > 0 ? whole_share + 1 : whole_share;
      }
    });
  }
  return won;
}

BySeat<double> Pots::payoffs(const BySeat<HandValue>& values, OddChips odd_chips) const {
  BySeat<double> chips = winnings(values, odd_chips);
  for (int seat = 0; seat < betting_.seats(); ++seat) chips[seat] += uncalled(seat) - betting_.committed(seat);
  return chips;
}

}  // namespace alphapo
