#include "alphapo/poker/detail/combinations.h"

#include "alphapo/poker/deck.h"
#include "alphapo/poker/hole.h"

namespace alphapo::inline poker {

std::vector<CardSet> some_draws(CardSet deck, int size, int most, Rng& rng) {
  std::vector<CardSet> draws;
  if (choose(deck.size(), size) <= most) {
    for_each_combination(deck, size, [&](CardSet draw) { draws.push_back(draw); });
    return draws;
  }
  Deck cards(deck);
  draws.resize(most);
  for (CardSet& draw : draws) {
    draw = cards.draw(size, rng);
    cards.gather();
  }
  return draws;
}

std::vector<FiveCards> five_card_batch(int batch) {
  const Hole top = all_holes[batch];
  std::vector<FiveCards> hands;
  hands.reserve(choose(top.low.index(), 3));
  for (int c = 2; c < top.low.index(); ++c) {
    for (int b = 1; b < c; ++b) {
      for (int a = 0; a < b; ++a) {
        hands.push_back({Card::from_index(a), Card::from_index(b), Card::from_index(c), top.low, top.high});
      }
    }
  }
  return hands;
}

}  // namespace alphapo::inline poker
