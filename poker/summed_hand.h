#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <concepts>
#include <cstdint>

#include "alphapo/poker/evaluator.h"

namespace alphapo {

namespace detail {

inline constexpr int low_ranks = 7;

/// With these weights no two choices of up to seven ranks, four alike at most, have the same sum. The greatest sum is
/// 43,717, so the low ranks' never carries into the high ranks', which take the same numbers again.
constexpr std::uint32_t key_of_rank(int rank) {
  constexpr std::array<std::uint32_t, low_ranks> weights{1, 5, 24, 112, 521, 2247, 9244};
  return rank < low_ranks ? weights[rank] : weights[rank - low_ranks] << ValueTables::half_bits;
}

}  // namespace detail

/// Up to seven different cards, with the evaluator's key added up as they are dealt. That makes `evaluate` about twice
/// as fast as on a `CardSet`, and pays where many hands share cards:
///
///   const SummedHand board(parse_card_set("Ks8d5d2c"));
///   for (const Card river : rest) best = std::max(best, evaluate(hole + board + river));
class alignas(16) SummedHand {
 public:
  constexpr SummedHand() = default;
  constexpr SummedHand(Card card);
  constexpr explicit SummedHand(CardSet cards) {
    for (const Card card : cards) *this += card;
  }

  constexpr CardSet cards() const { return CardSet::from_bits(cards_); }

  /// The two hands must share no card.
  constexpr SummedHand& operator+=(const SummedHand& other) {
    assert((cards_ & other.cards_) == 0);
    cards_ += other.cards_;
    low_key_ += other.low_key_;
    high_key_ += other.high_key_;
    suit_counts_ += other.suit_counts_ - no_cards;
    return *this;
  }
  /// Takes back cards that the hand holds.
  constexpr SummedHand& operator-=(const SummedHand& other) {
    assert((cards_ & other.cards_) == other.cards_);
    cards_ -= other.cards_;
    low_key_ -= other.low_key_;
    high_key_ -= other.high_key_;
    suit_counts_ -= other.suit_counts_ - no_cards;
    return *this;
  }
  friend constexpr SummedHand operator+(SummedHand a, const SummedHand& b) { return a += b; }
  friend constexpr SummedHand operator-(SummedHand a, const SummedHand& b) { return a -= b; }
  friend constexpr bool operator==(const SummedHand&, const SummedHand&) = default;

  [[gnu::always_inline]] HandValue value() const {
    assert(cards().size() <= 7);
    const detail::ValueTables& tables = detail::value_tables();
    if (const std::uint32_t flush = suit_counts_ & five_of_a_suit; flush != 0) [[unlikely]] {
      const unsigned suit = static_cast<unsigned>(std::countr_zero(flush)) / bits_a_count;
      return std::bit_cast<HandValue>(tables.flushes[static_cast<std::uint16_t>(cards_ >> (16 * suit))]);
    }
    return tables.values[tables.row_of_low[low_key_] + tables.column_of_high[high_key_]];
  }

 private:
  struct OfEachCard;

  // The count of each suit starts at three, so that a fifth card sets its top bit.
  static constexpr int bits_a_count = 4;
  static constexpr std::uint32_t no_cards = 0x3333;
  static constexpr std::uint32_t five_of_a_suit = 0x8888;

  std::uint64_t cards_ = 0;
  std::uint16_t low_key_ = 0;
  std::uint16_t high_key_ = 0;
  std::uint32_t suit_counts_ = no_cards;
};

struct SummedHand::OfEachCard {
  static constexpr std::array<SummedHand, card_count> hands = [] {
    std::array<SummedHand, card_count> all{};
    for (const Card card : CardSet::full_deck()) {
      SummedHand& hand = all[card.index()];
      const std::uint32_t key = detail::key_of_rank(card.rank());
      hand.cards_ = CardSet(card).bits();
      hand.low_key_ = key & detail::ValueTables::half_mask;
      hand.high_key_ = key >> detail::ValueTables::half_bits;
      hand.suit_counts_ = no_cards + (1U << (bits_a_count * card.suit()));
    }
    return all;
  }();
};

constexpr SummedHand::SummedHand(Card card) : SummedHand(OfEachCard::hands[card.index()]) {}

/// The same value as `evaluate(hand.cards())`. It is a template only so that a lone `Card`, which converts to both
/// types, still means a `CardSet`.
template <std::same_as<SummedHand> Hand>
[[gnu::always_inline]] inline HandValue evaluate(const Hand& hand) {
  return hand.value();
}

}  // namespace alphapo
