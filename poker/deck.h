#pragma once

#include <array>
#include <utility>

#include "alphapo/base/random.h"
#include "alphapo/poker/card.h"

namespace alphapo {

/// Cards to deal from at random.
class Deck {
 public:
  constexpr explicit Deck(CardSet cards = CardSet::full_deck()) {
    for (const Card card : cards) cards_[size_++] = card;
    left_ = size_;
  }

  int left() const { return left_; }

  /// One of the cards left. There must be one.
  Card draw(Rng& rng) {
    const int chosen = static_cast<int>(rng.below(left_));
    std::swap(cards_[chosen], cards_[--left_]);
    return cards_[left_];
  }

  CardSet draw(int count, Rng& rng) {
    CardSet drawn;
    for (int i = 0; i < count; ++i) drawn |= draw(rng);
    return drawn;
  }

  /// Puts every drawn card back.
  void gather() { left_ = size_; }

 private:
  std::array<Card, card_count> cards_{};
  int size_ = 0;
  int left_ = 0;
};

}  // namespace alphapo
