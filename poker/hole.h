#pragma once

#include <array>

#include "alphapo/poker/card.h"

namespace alphapo {

/// A player's two private cards.
struct Hole {
  Card low;
  Card high;

  constexpr CardSet cards() const { return low | high; }
};

inline constexpr int hole_count = 1326;

/// The place of two different cards in `all_holes`.
constexpr int hole_index(Card a, Card b) {
  const int low = (a < b ? a : b).index();
  const int high = (a < b ? b : a).index();
  return high * (high - 1) / 2 + low;
}

/// The same, for a set of exactly two cards.
constexpr int hole_index(CardSet hole) { return hole_index(*hole.begin(), *++hole.begin()); }

inline constexpr std::array<Hole, hole_count> all_holes = [] {
  std::array<Hole, hole_count> holes{};
  int next = 0;
  for (int high = 1; high < card_count; ++high) {
    for (int low = 0; low < high; ++low) holes[next++] = {Card::from_index(low), Card::from_index(high)};
  }
  return holes;
}();

}  // namespace alphapo
