#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "alphapo/poker/card.h"

namespace alphapo::test {

/// The rules of poker written plainly: a hex digit for the type (0 to 8), then the ranks that matter, a digit each.
inline std::uint32_t plain_value(const FiveCards& hand) {
  std::array<int, rank_count> copies{};
  for (const Card card : hand) ++copies[card.rank()];
  std::array<int, 5> ranks{};
  int distinct = 0;
  for (int count = 4; count >= 1; --count) {
    for (int rank = rank_count - 1; rank >= 0; --rank) {
      if (copies[rank] == count) ranks[distinct++] = rank;
    }
  }
  const bool flush = std::ranges::all_of(hand, [&](Card card) { return card.suit() == hand[0].suit(); });
  const bool wheel = distinct == 5 && ranks[0] == 12 && ranks[1] == 3;
  const bool straight = wheel || (distinct == 5 && ranks[0] - ranks[4] == 4);
  const int most = copies[ranks[0]];
  if (straight) ranks = {wheel ? 3 : ranks[0]};
  std::uint32_t value = straight && flush ? 8
                        : most == 4       ? 7
                        : distinct == 2   ? 6
                        : flush           ? 5
                        : straight        ? 4
                        : most == 3       ? 3
                                          : 5 - distinct;
  for (const int rank : ranks) value = value << 4 | rank;
  return value;
}

/// Calls `visit` with every five of `cards`, each in ascending order.
template <typename Visit>
void for_each_five(CardSet cards, const Visit& visit) {
  const std::vector<Card> all = cards.sorted();
  for (unsigned chosen = 0; chosen < 1U << all.size(); ++chosen) {
    if (std::popcount(chosen) != 5) continue;
    FiveCards hand;
    int size = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if ((chosen >> i & 1) != 0) hand[size++] = all[i];
    }
    visit(hand);
  }
}

inline std::uint32_t plain_best_value(CardSet cards) {
  std::uint32_t best = 0;
  for_each_five(cards, [&](const FiveCards& hand) { best = std::max(best, plain_value(hand)); });
  return best;
}

}  // namespace alphapo::test
