#include "alphapo/eval/luck/exact_shares.h"

#include <algorithm>

#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/equity.h"

namespace alphapo::inline eval {
namespace {

/// The equity calculator takes alike boards together, which matters before the flop, where there are over a million.
BySeat<double> shares_by_calculator(const DealtCards& cards, const std::vector<int>& seats) {
  EquityQuery query{.board = cards.board.set(), .method = EquityMethod::exact};
  for (const CardList& hole : cards.holes) query.dead |= hole.set();
  for (const int seat : seats) {
    query.ranges.push_back(parse_range(to_string(cards.holes[seat].cards())));
    query.dead = query.dead - cards.holes[seat].set();
  }
  const EquityResult result = equity(query, {.threads = 1});
  BySeat<double> shares{};
  for (std::size_t player = 0; player < seats.size(); ++player) shares[seats[player]] = result.players[player].equity;
  return shares;
}

BySeat<double> shares_by_counting(const Rules& rules, const DealtCards& cards, const std::vector<int>& seats) {
  CardSet deck = rules.deck() - cards.board.set();
  for (const CardList& hole : cards.holes) deck = deck - hole.set();
  const int to_come = rules.board_size(rules.street_count() - 1) - cards.board.size();
  BySeat<double> shares{};
  for_each_combination(deck, to_come, [&](CardSet runout) {
    BySeat<HandValue> values{};
    for (const int seat : seats) values[seat] = evaluate(cards.holes[seat].set() | cards.board.set() | runout);
    const HandValue best = std::ranges::max(values);
    const auto winners = static_cast<double>(std::ranges::count(values, best));
    for (const int seat : seats) shares[seat] += values[seat] == best ? 1 / winners : 0;
  });
  for (double& share : shares) share /= choose(deck.size(), to_come);
  return shares;
}

}  // namespace

BySeat<double> exact_shares(const Rules& rules, const DealtCards& cards, SeatSet contenders) {
  std::vector<int> seats;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if ((contenders & seat_bit(seat)) != 0) seats.push_back(seat);
  }
  if (seats.size() == 1) {
    BySeat<double> shares{};
    shares[seats[0]] = 1;
    return shares;
  }
  const bool is_before_flop = rules.is_holdem() && cards.board.size() == 0;
  return is_before_flop ? shares_by_calculator(cards, seats) : shares_by_counting(rules, cards, seats);
}

}  // namespace alphapo::inline eval
