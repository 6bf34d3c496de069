#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/poker/card.h"

namespace alphapo::inline poker {

/// binomials[k][n] is the number of ways to choose k of n.
inline constexpr auto binomials = [] {
  std::array<std::array<std::int32_t, card_count + 1>, 8> table{};
  table[0].fill(1);
  for (std::size_t k = 1; k < table.size(); ++k) {
    for (int n = 1; n <= card_count; ++n) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}();

/// The number of ways to choose up to seven cards.
constexpr int choose(int n, int k) { return binomials[k][n]; }

/// Calls `visit(base | chosen)` for every choice of `count` cards from `cards`.
template <typename Visit>
void for_each_combination(std::span<const Card> cards, int count, CardSet base, const Visit& visit) {
  if (count == 0) {
    visit(base);
  } else if (count == 1) {
    for (const Card card : cards) visit(base | card);
  } else {
    for (std::size_t last = count - 1; last < cards.size(); ++last) {
      for_each_combination(cards.first(last), count - 1, base | cards[last], visit);
    }
  }
}

/// Calls `visit(chosen)` for every choice of `count` cards from `deck`.
template <typename Visit>
void for_each_combination(CardSet deck, int count, const Visit& visit) {
  for_each_combination(deck.sorted(), count, CardSet(), visit);
}

/// The ways to draw `size` cards from `deck`: all of them if they are at most `most`, and else that many at random.
/// A mean over them is an unbiased estimate in both cases.
std::vector<CardSet> some_draws(CardSet deck, int size, int most, Rng& rng);

/// Every five-card hand whose two highest cards are the `batch`-th of the 1,326 pairs of cards. The cards of a hand
/// ascend from 2c to As, which is the order in which enumerated hands go into the classifier.
std::vector<FiveCards> five_card_batch(int batch);
inline constexpr int five_card_batches = choose(card_count, 2);

}  // namespace alphapo::inline poker
