#pragma once

#include <cstdint>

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

/// The value of the best five of up to seven cards. Fewer than five rank by pairs and high cards, as in Leduc poker.
HandValue evaluate(CardSet cards);

/// The same for many hands, on the widest vector unit that the processor has. The spans must be equally long.
void evaluate(std::span<const CardSet> hands, std::span<HandValue> values);

inline HandClass classify(CardSet cards) { return evaluate(cards).hand_class(); }

}  // namespace alphapo
