#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "alphapo/poker/betting.h"
#include "alphapo/poker/deck.h"

namespace alphapo {

/// Up to five cards in the order dealt.
class CardList {
 public:
  CardList() = default;
  /// Throws if there are more than five.
  explicit CardList(std::span<const Card> cards);

  void push_back(Card card) {
    cards_[size_++] = card;
    set_ |= card;
  }
  int size() const { return size_; }
  std::span<const Card> cards() const { return {cards_.data(), size_}; }
  CardSet set() const { return set_; }

  /// The first `count` cards, or all if there are fewer.
  CardList first(int count) const {
    CardList part;
    for (int i = 0; i < count && i < size_; ++i) part.push_back(cards_[i]);
    return part;
  }

  /// These cards, and then `more` in a standard order. They must fit.
  CardList with(CardSet more) const {
    CardList all = *this;
    for (const Card card : more) all.push_back(card);
    return all;
  }

 private:
  CardSet set_;
  std::array<Card, 5> cards_{};
  std::uint8_t size_ = 0;
};

/// All the cards of one hand. Cards that a hand history does not give are absent.
struct DealtCards {
  BySeat<CardList> holes;
  CardList board;
};

/// The same for two seats.
struct Deal {
  std::array<CardList, seat_count> holes;
  CardList board;
};

inline DealtCards to_dealt_cards(const Deal& deal) { return {{deal.holes[0], deal.holes[1]}, deal.board}; }
inline Deal to_deal(const DealtCards& cards) { return {{cards.holes[0], cards.holes[1]}, cards.board}; }

/// Deals the hands of one game. A deal depends on its seed and number alone.
class Dealer {
 public:
  Dealer(const Rules& rules, std::uint64_t seed);

  /// Each seat's cards in turn, and then the board.
  DealtCards cards(std::int64_t number) const;
  /// The `given` cards, and others at random for the holes that are empty and for the rest of the board.
  /// Throws if they do not fit the game.
  DealtCards cards(std::int64_t number, DealtCards given) const;
  /// The first two seats' part of `cards(number)`.
  Deal deal(std::int64_t number) const { return to_deal(cards(number)); }

 private:
  Deck deck_;
  int seats_;
  int hole_cards_;
  int board_cards_;
  std::uint64_t seed_;
  CardSet all_cards_;
};

/// One finished hand for any number of seats. Those that a match or a hand history gives share their rules, so a copy
/// may be kept for as long as you like.
struct PlayedHand {
  std::int64_t number = 0;
  DealtCards cards;
  Betting betting;
  BySeat<double> payoffs{};  ///< whole chips, unless the rules divide odd ones
};

/// The same for two seats.
struct HandRecord {
  std::int64_t number = 0;
  Deal deal;
  Betting betting;
  std::array<int, seat_count> payoffs{};
};

/// Throws unless the hand has two seats.
HandRecord to_record(const PlayedHand& hand);
PlayedHand to_played_hand(const HandRecord& record);

/// Throws unless the deal's cards are all different, are in the deck, and are as many as the betting calls for.
/// A hole may be unknown.
void check_cards(const DealtCards& cards, const Betting& betting);
void check_deal(const Deal& deal, const Betting& betting);

/// 1 if seat 0 has the better hand on the whole board, -1 if seat 1 has, and 0 for a tie.
int showdown_sign(const Deal& deal);

/// The value of each hand that is shown down. One whose cards are unknown has the lowest.
BySeat<HandValue> showdown_values(const Betting& betting, const DealtCards& cards);

/// What each seat wins when a finished hand had these cards.
std::array<int, seat_count> settle(const Betting& betting, const Deal& deal);

}  // namespace alphapo
