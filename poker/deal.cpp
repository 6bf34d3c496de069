#include "alphapo/poker/deal.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {

CardList::CardList(std::span<const Card> cards) {
  if (cards.size() > cards_.size()) fail("{} has {} cards, and at most 5 fit here", to_string(cards), cards.size());
  for (const Card card : cards) push_back(card);
}

Dealer::Dealer(const Rules& rules, std::uint64_t seed) : hole_cards_(rules.hole_cards), seed_(seed) {
  rules.validate();
  deck_ = Deck(rules.deck());
  board_cards_ = rules.board_size(rules.street_count() - 1);
}

Deal Dealer::deal(std::int64_t number) const {
  Rng rng(seed_, stream::cards, number);
  Deck deck = deck_;
  Deal deal;
  for (CardList& hole : deal.holes) {
    for (int i = 0; i < hole_cards_; ++i) hole.push_back(deck.draw(rng));
  }
  for (int i = 0; i < board_cards_; ++i) deal.board.push_back(deck.draw(rng));
  return deal;
}

void check_deal(const Deal& deal, const Betting& betting) {
  const Rules& rules = betting.rules();
  require_disjoint(std::array{deal.holes[0].set(), deal.holes[1].set(), deal.board.set()});
  for (const Card card : (deal.holes[0].set() | deal.holes[1].set() | deal.board.set()) - rules.deck()) {
    fail("{} is not in the deck of {}, which is {}", to_string(card), rules.name, to_string(rules.deck()));
  }
  for (const CardList& hole : deal.holes) {
    if (hole.size() != 0 && hole.size() != rules.hole_cards)
      fail("{} deals {} hole card(s), not {}", rules.name, rules.hole_cards, hole.size());
  }
  if (const int due = rules.board_size(betting.street()); deal.board.size() != due || deal.board.set().size() != due) {
    fail("after the betting '{}' the board must have {} different cards, not {}", betting.history(), due,
         deal.board.set().size());
  }
}

int showdown_sign(const Deal& deal) {
  const HandValue first = evaluate(deal.holes[0].set() | deal.board.set()),
                  second = evaluate(deal.holes[1].set() | deal.board.set());
  return first > second ? 1 : first < second ? -1 : 0;
}

std::array<int, seat_count> settle(const Betting& betting, const Deal& deal) {
  const auto value = [&](int seat) {
    return betting.showdown() ? evaluate(deal.holes[seat].set() | deal.board.set()) : HandValue();
  };
  const int first = betting.payoff(0, value(0), value(1));
  return {first, -first};
}

}  // namespace alphapo
