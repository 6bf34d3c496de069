#include "alphapo/poker/deal.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {

CardList::CardList(std::span<const Card> cards) {
  if (cards.size() > cards_.size()) fail("{} has {} cards, and at most 5 fit here", to_string(cards), cards.size());
  for (const Card card : cards) push_back(card);
}

Dealer::Dealer(const Rules& rules, std::uint64_t seed)
    : seats_(rules.seats()), hole_cards_(rules.hole_cards), seed_(seed) {
  rules.validate();
  all_cards_ = rules.deck();
  deck_ = Deck(all_cards_);
  board_cards_ = rules.board_size(rules.street_count() - 1);
}

DealtCards Dealer::cards(std::int64_t number) const {
  Rng rng(seed_, stream::cards, number);
  Deck deck = deck_;
  DealtCards cards;
  for (int seat = 0; seat < seats_; ++seat) {
    for (int i = 0; i < hole_cards_; ++i) cards.holes[seat].push_back(deck.draw(rng));
  }
  for (int i = 0; i < board_cards_; ++i) cards.board.push_back(deck.draw(rng));
  return cards;
}

DealtCards Dealer::cards(std::int64_t number, DealtCards given) const {
  if (given.board.size() > board_cards_)
    fail("this game has {} board card(s), not {}", board_cards_, given.board.size());
  CardSet taken = given.board.set();
  for (int seat = 0; seat < max_seats; ++seat) {
    const CardList& hole = given.holes[seat];
    if (hole.size() == 0) continue;
    if (seat >= seats_) fail("this game has {} seats, so seat {} gets no cards", seats_, seat);
    if (hole.size() != hole_cards_) fail("this game deals {} hole card(s), not {}", hole_cards_, hole.size());
    require_disjoint(std::array{taken, hole.set()});
    taken |= hole.set();
  }
  if (const CardSet foreign = taken - all_cards_; !foreign.empty())
    fail("{} is not in this game's deck, which is {}", to_string(*foreign.begin()), to_string(all_cards_));

  Rng rng(seed_, stream::cards, number);
  Deck deck(all_cards_ - taken);
  for (int seat = 0; seat < seats_; ++seat) {
    while (given.holes[seat].size() < hole_cards_) given.holes[seat].push_back(deck.draw(rng));
  }
  while (given.board.size() < board_cards_) given.board.push_back(deck.draw(rng));
  return given;
}

HandRecord to_record(const PlayedHand& hand) {
  if (hand.betting.seats() != seat_count)
    fail("a HandRecord holds two seats, and this hand has {}; use PlayedHand", hand.betting.seats());
  return {hand.number,
          to_deal(hand.cards),
          hand.betting,
          {static_cast<int>(hand.payoffs[0]), static_cast<int>(hand.payoffs[1])}};
}

PlayedHand to_played_hand(const HandRecord& record) {
  return {record.number,
          to_dealt_cards(record.deal),
          record.betting,
          {static_cast<double>(record.payoffs[0]), static_cast<double>(record.payoffs[1])}};
}

void check_cards(const DealtCards& cards, const Betting& betting) {
  const Rules& rules = betting.rules();
  CardSet all = cards.board.set();
  for (const CardList& hole : cards.holes) {
    require_disjoint(std::array{all, hole.set()});
    all |= hole.set();
    if (hole.size() != 0 && hole.size() != rules.hole_cards)
      fail("{} deals {} hole card(s), not {}", rules.name, rules.hole_cards, hole.size());
  }
  if (const CardSet foreign = all - rules.deck(); !foreign.empty())
    fail("{} is not in the deck of {}, which is {}", to_string(*foreign.begin()), rules.name, to_string(rules.deck()));
  const int due = rules.board_size(betting.street());
  if (cards.board.size() != due || cards.board.set().size() != due) {
    fail("after the betting '{}' the board must have {} different cards, not {}", betting.history(), due,
         cards.board.set().size());
  }
}

void check_deal(const Deal& deal, const Betting& betting) { check_cards(to_dealt_cards(deal), betting); }

BySeat<HandValue> showdown_values(const Betting& betting, const DealtCards& cards) {
  BySeat<HandValue> values{};
  if (!betting.showdown()) return values;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const CardSet hole = cards.holes[seat].set();
    if (betting.is_in(seat) && !hole.empty()) values[seat] = evaluate(hole | cards.board.set());
  }
  return values;
}

int showdown_sign(const Deal& deal) {
  const HandValue first = evaluate(deal.holes[0].set() | deal.board.set()),
                  second = evaluate(deal.holes[1].set() | deal.board.set());
  return first > second ? 1 : first < second ? -1 : 0;
}

std::array<int, seat_count> settle(const Betting& betting, const Deal& deal) {
  const BySeat<HandValue> values = showdown_values(betting, to_dealt_cards(deal));
  return {betting.payoff(0, values[0], values[1]), betting.payoff(1, values[1], values[0])};
}

}  // namespace alphapo
