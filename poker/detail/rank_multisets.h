#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline poker {

/// Up to seven ranks in ascending order, with repeats: cards whose suits do not matter.
struct RankMultiset {
  std::array<std::uint8_t, 7> ranks{};
  int size = 0;

  RankMultiset with(int rank) const {
    RankMultiset more = *this;
    int at = more.size++;
    for (; at > 0 && ranks[at - 1] > rank; --at) more.ranks[at] = ranks[at - 1];
    more.ranks[at] = static_cast<std::uint8_t>(rank);
    return more;
  }
  RankMultiset with(CardSet cards) const {
    RankMultiset more = *this;
    for (const Card card : cards) more = more.with(card.rank());
    return more;
  }

  /// Its place among all of its size.
  int index() const {
    int place = 0;
    for (int i = 0; i < size; ++i) place += choose(ranks[i] + i, i + 1);
    return place;
  }

  /// Cards of these ranks that make no flush. A fifth copy of a rank is lost.
  CardSet unsuited() const {
    CardSet cards;
    for (int i = 0; i < size; ++i) cards |= Card(ranks[i], i % suit_count);
    return cards;
  }
};

/// All the multisets of one size, by `index`.
inline std::vector<RankMultiset> rank_multisets(int size) {
  if (size == 0) return {RankMultiset()};
  std::vector<RankMultiset> all;
  const std::vector<RankMultiset> shorter = rank_multisets(size - 1);
  for (int top = 0; top < rank_count; ++top) {
    for (int i = 0; i < choose(top + size - 1, size - 1); ++i) all.push_back(shorter[i].with(top));
  }
  return all;
}

}  // namespace alphapo::inline poker
