#include "alphapo/data/results/claims.h"

#include <algorithm>

namespace alphapo::inline data {
namespace {

/// Stand-in values below every real hand, which has at least one kicker as high as a seven, and one above them all.
constexpr HandValue mucked_value(int order) { return {HandValue::up_to_pair, 0, static_cast<unsigned>(order)}; }
constexpr HandValue hidden_value = mucked_value(max_seats + 1);
constexpr HandValue unbeaten_value(HandValue::straight_flush, (1U << rank_count) - 1, 0);

}  // namespace

Claims::Claims(const RecordedHand& hand, const BySeat<int>& muck_order) : pots_(hand.played.betting) {
  const Betting& betting = hand.played.betting;
  DealtCards cards = hand.played.cards;
  values_.push_back(showdown_values(betting, cards));
  for (const CardList& board : hand.later_boards) {
    cards.board = board;
    values_.push_back(showdown_values(betting, cards));
  }
  if (!betting.showdown()) return;

  for (int seat = 0; seat < betting.seats(); ++seat) {
    if (!betting.is_in(seat)) continue;
    if (muck_order[seat] > 0) {
      for (BySeat<HandValue>& values : values_) values[seat] = mucked_value(muck_order[seat]);
    } else if (cards.holes[seat].size() == 0) {
      for (BySeat<HandValue>& values : values_) values[seat] = hidden_value;
      hidden_ |= seat_bit(seat);
    } else {
      known_ |= seat_bit(seat);
    }
  }
}

bool Claims::hidden_hands_contend() const {
  return std::ranges::any_of(pots_.pots(), [&](const Pot& pot) {
    return (pot.contenders & known_) == 0 && !at_most_one(pot.contenders & hidden_);
  });
}

BySeat<double> Claims::winnings(OddChips odd_chips, SeatSet unbeaten) const {
  BySeat<double> total{};
  for (BySeat<HandValue> values : values_) {
    for (int seat = 0; seat < max_seats; ++seat) {
      if ((unbeaten & seat_bit(seat)) != 0) values[seat] = unbeaten_value;
    }
    const BySeat<double> won = pots_.winnings(values, odd_chips);
    for (int seat = 0; seat < max_seats; ++seat) total[seat] += won[seat] / boards();
  }
  return total;
}

}  // namespace alphapo::inline data
