#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "alphapo/poker/card.h"
#include "alphapo/poker/hand_class.h"

namespace alphapo {

/// The strength of a hand: the higher wins, and equals split the pot.
///
/// Bits 29-31 hold the `Kind`, bits 16-28 a mask of the ranks that make the hand (the pairs, or a straight's top card),
/// and bits 0-12 a mask of the kickers. Masks with equally many bits compare as their ranks do, so nothing is sorted.
class HandValue {
 public:
  /// High card shares a kind with a pair, having an empty mask, so that eight kinds fit three bits.
  enum Kind : unsigned { up_to_pair, two_pair, trips, straight, flush, full_house, quads, straight_flush };

  constexpr HandValue() = default;
  constexpr HandValue(Kind kind, unsigned made, unsigned kickers) : bits_(kind << 29 | made << 16 | kickers) {}

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr unsigned made_ranks() const { return (bits_ >> 16) & 0x1fff; }
  constexpr unsigned kicker_ranks() const { return bits_ & 0x1fff; }

  constexpr HandClass hand_class() const {
    const bool royal = bits_ >= HandValue(straight_flush, 1 << 12, 0).bits_;
    return static_cast<HandClass>((bits_ >> 29) + (bits_ >= 1 << 16 ? 1 : 0) + (royal ? 1 : 0));
  }

  friend constexpr auto operator<=>(HandValue, HandValue) = default;

 private:
  std::uint32_t bits_ = 0;
};

/// What `evaluate` needs in order to be inlined. It is no part of the interface.
namespace detail {

/// The value of every hand, by a key that is the sum of the keys of its four suits. Bits 0-15 of a key stand for the
/// hand's seven low ranks, bits 16-30 for its six high ones, and bit 31 for a flush.
///
/// Without a flush only the ranks matter. Each choice of low ranks has a row of values, with a column for each choice
/// of high ranks that fits beside it.
struct ValueTables {
  static constexpr int half_bits = 16;
  static constexpr std::uint32_t half_mask = (1U << half_bits) - 1;
  static constexpr std::uint32_t flush_flag = 1U << 31;
  static constexpr int rank_choices = 76'155;  // of up to seven ranks, with no more than four alike
  static constexpr int longest_row = 1'548;

  HandValue look_up(CardSet cards) const {
    // The suits come out of two 32-bit halves in fewer instructions than out of the whole word.
    const auto minors = static_cast<std::uint32_t>(cards.bits());
    const auto majors = static_cast<std::uint32_t>(cards.bits() >> 32);
    const std::uint32_t c = minors & half_mask, d = minors >> half_bits;
    const std::uint32_t h = majors & half_mask, s = majors >> half_bits;
    const std::uint32_t key = key_of_suit[c] + key_of_suit[d] + key_of_suit[h] + key_of_suit[s];
    if (key >= flush_flag) [[unlikely]] {
      return std::bit_cast<HandValue>(flushes[c] | flushes[d] | flushes[h] | flushes[s]);
    }
    return values[row_of_low[key & half_mask] + column_of_high[key >> half_bits]];
  }

  std::array<std::uint32_t, 1 << rank_count> key_of_suit{};
  std::array<std::uint32_t, 1 << rank_count> flushes{};  // the bits of a value, or 0 for a suit that is too short
  std::array<std::uint32_t, 1 << half_bits> row_of_low{};
  std::array<std::uint16_t, (flush_flag >> half_bits)> column_of_high{};
  std::array<HandValue, rank_choices + longest_row> values{};  // the spare row keeps even too many cards in bounds
};

/// Makes the tables at the first call, and never frees them. The answer is always the same, and saying so lets the
/// compiler ask once before a loop instead of once a hand.
[[gnu::const]] const ValueTables& value_tables() noexcept;

}  // namespace detail

/// The value of the best five of up to seven cards. Fewer than five rank by pairs and high cards, as in Leduc poker.
/// Any thread may call it at any time. The first call fills the tables, which takes a millisecond or two.
inline HandValue evaluate(CardSet cards) { return detail::value_tables().look_up(cards); }

/// The same for many hands, on the widest vector unit that the processor has. The spans must be equally long.
void evaluate(std::span<const CardSet> hands, std::span<HandValue> values);

inline HandClass classify(CardSet cards) { return evaluate(cards).hand_class(); }

}  // namespace alphapo
