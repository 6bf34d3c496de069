#include "alphapo/eval/luck/all_in.h"

#include "alphapo/eval/luck/exact_shares.h"
#include "alphapo/eval/reduction.h"
#include "alphapo/poker/pots.h"

namespace alphapo {

std::optional<int> eval::all_in_street(const Betting& betting) {
  if (!betting.showdown()) return std::nullopt;
  int last_played = 0;
  for_each_move(betting, [&](const Betting& state, Move) { last_played = state.street(); });
  if (last_played == betting.street()) return std::nullopt;
  return last_played;
}

bool eval::knows_all_contenders(const PlayedHand& hand) {
  for (int seat = 0; seat < hand.betting.seats(); ++seat) {
    if (hand.betting.is_in(seat) && hand.cards.holes[seat].size() == 0) return false;
  }
  return true;
}

BySeat<double> payoffs_without_all_in_luck(const PlayedHand& hand, Rng /*rng*/) {
  const Betting& betting = hand.betting;
  const Rules& rules = betting.rules();
  const std::optional<int> street = all_in_street(betting);
  if (!street || !knows_all_contenders(hand)) return hand.payoffs;

  const DealtCards at_all_in{hand.cards.holes, hand.cards.board.first(rules.board_size(*street))};
  const Pots pots(betting);
  BySeat<double> payoffs{};
  for (int seat = 0; seat < rules.seats(); ++seat) payoffs[seat] = pots.uncalled(seat) - betting.committed(seat);
  for (const Pot& pot : pots.pots()) {
    const BySeat<double> shares = exact_shares(rules, at_all_in, pot.contenders);
    for (int seat = 0; seat < rules.seats(); ++seat) payoffs[seat] += pot.chips * shares[seat];
  }
  return payoffs;
}

}  // namespace alphapo
