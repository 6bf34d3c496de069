#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace alphapo {

inline constexpr int rank_count = 13;
inline constexpr int suit_count = 4;
inline constexpr int card_count = 52;

inline constexpr std::string_view rank_letters = "23456789TJQKA";
inline constexpr std::string_view suit_letters = "cdhs";

/// One card. Ranks run from 0 (deuce) to 12 (ace), and suits are clubs, diamonds, hearts, spades.
class Card {
 public:
  constexpr Card() = default;
  constexpr Card(int rank, int suit) : index_(static_cast<std::uint8_t>(rank * suit_count + suit)) {}
  /// Cards are numbered 2c 2d 2h 2s 3c ... As, from 0.
  static constexpr Card from_index(int index) { return {index / suit_count, index % suit_count}; }

  constexpr int index() const { return index_; }
  constexpr int rank() const { return index_ / suit_count; }
  constexpr int suit() const { return index_ % suit_count; }

  friend constexpr bool operator==(Card, Card) = default;
  friend constexpr bool operator<(Card a, Card b) { return a.index_ < b.index_; }

 private:
  std::uint8_t index_ = 0;
};

/// A set of cards as four 16-bit suit masks in one word: a card is bit 16 * suit + rank.
class CardSet {
 public:
  /// Visits the cards suit by suit, low to high.
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}
    constexpr Card operator*() const {
      const int bit = std::countr_zero(bits_);
      return {bit % 16, bit / 16};
    }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    std::uint64_t bits_;
  };

  constexpr CardSet() = default;
  constexpr CardSet(Card card) : bits_(std::uint64_t{1} << (16 * card.suit() + card.rank())) {}
  constexpr explicit CardSet(std::span<const Card> cards) {
    for (const Card card : cards) *this |= card;
  }
  /// Bits that stand for no card are dropped.
  static constexpr CardSet from_bits(std::uint64_t bits) { return raw(bits & 0x1fff'1fff'1fff'1fff); }
  static constexpr CardSet full_deck() { return from_bits(~std::uint64_t{0}); }

  constexpr std::uint64_t bits() const { return bits_; }
  /// The ranks held in one suit, a bit each.
  constexpr unsigned suit_mask(int suit) const { return static_cast<std::uint16_t>(bits_ >> (16 * suit)); }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(CardSet cards) const { return (bits_ & cards.bits_) == cards.bits_; }
  constexpr bool intersects(CardSet cards) const { return (bits_ & cards.bits_) != 0; }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }
  /// The cards from 2c up to As.
  std::vector<Card> sorted() const;

  constexpr CardSet& operator|=(CardSet cards) { return *this = raw(bits_ | cards.bits_); }
  friend constexpr CardSet operator|(CardSet a, CardSet b) { return a |= b; }
  friend constexpr CardSet operator&(CardSet a, CardSet b) { return raw(a.bits_ & b.bits_); }
  friend constexpr CardSet operator-(CardSet a, CardSet b) { return raw(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(CardSet, CardSet) = default;

 private:
  static constexpr CardSet raw(std::uint64_t bits) {
    CardSet cards;
    cards.bits_ = bits;
    return cards;
  }

  std::uint64_t bits_ = 0;
};

constexpr CardSet operator|(Card a, Card b) { return CardSet(a) | CardSet(b); }

/// Five cards in an order, which is what the classifier reads.
using FiveCards = std::array<Card, 5>;

/// Reads `AsKd`, `As Kd`, `as,kd`, `10s` or `A♠`, in the order written. A repeated or unknown card is an error.
std::vector<Card> parse_cards(std::string_view text);
CardSet parse_card_set(std::string_view text);

/// Throws an error that names a card which two of the sets share.
void require_disjoint(std::span<const CardSet> sets);

std::string to_string(Card card);
std::string to_string(std::span<const Card> cards);
/// Highest card first, such as "AsKd".
std::string to_string(CardSet cards);

}  // namespace alphapo
