#include "alphapo/poker/evaluator.h"

#include <array>
#include <bit>

namespace alphapo {
namespace {

// Baseline x86-64 has no instruction that counts bits.
constexpr auto rank_counts = [] {
  std::array<std::uint8_t, 1 << rank_count> counts{};
  for (unsigned mask = 1; mask < counts.size(); ++mask) counts[mask] = counts[mask >> 1] + (mask & 1);
  return counts;
}();

/// The `count` highest ranks of a mask that has at most two more.
unsigned highest(unsigned ranks, int count) {
  const int surplus = rank_counts[ranks] - count;
  ranks &= ranks - (surplus > 0 ? 1 : 0);
  return ranks & (ranks - (surplus > 1 ? 1 : 0));
}

/// The top card of the best straight, as a mask, or 0.
unsigned straight_top(unsigned ranks) {
  const unsigned with_low_ace = ranks << 1 | ranks >> 12;
  unsigned runs = with_low_ace & with_low_ace << 1;
  runs &= runs << 2;
  runs &= with_low_ace << 4;
  return std::bit_floor(runs >> 1);
}

}  // namespace

HandValue evaluate(CardSet cards) {
  const unsigned c = cards.suit_mask(0), d = cards.suit_mask(1), h = cards.suit_mask(2), s = cards.suit_mask(3);

  // Seven cards that hold a flush or a straight have no room for a full house or four of a kind.
  for (const unsigned suit : {c, d, h, s}) {
    if (rank_counts[suit] < 5) continue;
    const unsigned top = straight_top(suit);
    return top != 0 ? HandValue(HandValue::straight_flush, top, 0) : HandValue(HandValue::flush, 0, highest(suit, 5));
  }
  const unsigned once = c | d | h | s;
  if (const unsigned top = straight_top(once)) return {HandValue::straight, top, 0};

  const unsigned twice = (c & d) | (h & s) | ((c | d) & (h | s));
  const unsigned thrice = (c & d & (h | s)) | (h & s & (c | d));
  if (thrice == 0) {
    const unsigned pairs = highest(twice, 2);
    const int pair_count = rank_counts[pairs];
    return {pair_count == 2 ? HandValue::two_pair : HandValue::up_to_pair, pairs,
            highest(once ^ pairs, 5 - 2 * pair_count)};
  }
  if (const unsigned four = c & d & h & s) return {HandValue::quads, four, highest(once ^ four, 1)};
  const unsigned three = highest(thrice, 1);
  if (twice != three) return {HandValue::full_house, three, highest(twice ^ three, 1)};
  return {HandValue::trips, three, highest(once ^ three, 2)};
}

}  // namespace alphapo
