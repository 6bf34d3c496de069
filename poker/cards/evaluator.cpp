#include "alphapo/poker/evaluator.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <vector>

#include "alphapo/poker/summed_hand.h"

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

/// Works a value out from the rules, to fill the tables.
HandValue work_out(CardSet cards) {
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

constexpr int max_cards = 7;
constexpr int flush_length = 5;

using detail::key_of_rank;
using detail::low_ranks;
using detail::ValueTables;

/// The low or the high cards of a hand, with suits that go round in turn.
struct Part {
  std::uint32_t key = 0;
  int size = 0;
  CardSet cards;
};

/// Every choice of up to seven ranks from `first` to before `end`, with repeats, the shortest first.
std::vector<Part> list_parts(int first, int end) {
  std::vector<Part> parts(1);
  for (int rank = first; rank < end; ++rank) {
    const std::size_t without_rank = parts.size();
    for (std::size_t i = 0; i < without_rank; ++i) {
      Part part = parts[i];
      for (int copy = 0; copy < suit_count && part.size < max_cards; ++copy) {
        part.key += key_of_rank(rank);
        part.cards |= Card(rank, part.size % suit_count);
        ++part.size;
        parts.push_back(part);
      }
    }
  }
  std::ranges::stable_sort(parts, {}, &Part::size);
  return parts;
}

void fill_suits(ValueTables& tables) {
  for (unsigned ranks = 1; ranks < tables.key_of_suit.size(); ++ranks) {
    const std::uint32_t without_lowest = tables.key_of_suit[ranks & (ranks - 1)];
    tables.key_of_suit[ranks] = without_lowest + key_of_rank(std::countr_zero(ranks));
    if (rank_counts[ranks] < flush_length) continue;
    tables.key_of_suit[ranks] |= ValueTables::flush_flag;
    tables.flushes[ranks] = work_out(CardSet::from_bits(ranks)).bits();
  }
}

/// The short high parts come first, so those that fit beside a low part fill its row without a gap.
void fill_rows(ValueTables& tables) {
  const std::vector<Part> highs = list_parts(low_ranks, rank_count);
  assert(highs.size() == ValueTables::longest_row);
  for (std::size_t column = 0; column < highs.size(); ++column)
    tables.column_of_high[highs[column].key >> ValueTables::half_bits] = static_cast<std::uint16_t>(column);
  std::uint32_t filled = 0;
  for (const Part& low : list_parts(0, low_ranks)) {
    assert(tables.row_of_low[low.key] == 0);
    tables.row_of_low[low.key] = filled;
    for (const Part& high : highs) {
      if (low.size + high.size > max_cards) break;
      tables.values[filled++] = work_out(low.cards | high.cards);  // no suit has more than three of these cards
    }
  }
  assert(filled == ValueTables::rank_choices);
}

const ValueTables* make_tables() {
  auto* const tables = new ValueTables;
  fill_suits(*tables);
  fill_rows(*tables);
  return tables;
}

}  // namespace

// The tables are on the heap, so that no optimiser can know their address and read them ahead of this call.
const ValueTables& detail::value_tables() noexcept {
  static const ValueTables* const tables = make_tables();
  return *tables;
}

}  // namespace alphapo
