#pragma once

#include <vector>

#include "alphapo/poker/deal.h"

namespace alphapo::inline eval {

/// The deals over which one seat's result is averaged: each of some hands for that seat against each of some hands for
/// another, its rival. Every other seat has just one hand.
struct ImaginedDeals {
  int seat = 0;
  int rival = 0;
  int seats = 0;
  BySeat<std::vector<CardSet>> hands;  ///< an unknown hand is empty
  CardList board;

  /// A single deal.
  static ImaginedDeals only(const DealtCards& cards, int seat, int seats) {
    ImaginedDeals deals{.seat = seat, .rival = (seat + 1) % seats, .seats = seats};
    for (int any = 0; any < seats; ++any) deals.hands[any] = {cards.holes[any].set()};
    return deals;
  }

  const std::vector<CardSet>& own_hands() const { return hands[seat]; }
  const std::vector<CardSet>& rival_hands() const { return hands[rival]; }

  std::size_t count() const { return own_hands().size() * rival_hands().size(); }
  /// The place of a deal in a list of them all.
  std::size_t index(std::size_t own_hand, std::size_t rival_hand) const {
    return rival_hand * own_hands().size() + own_hand;
  }

  /// The cards that are out of the deck in every one of the deals.
  CardSet certain() const {
    CardSet cards = board.set();
    for (int any = 0; any < seats; ++any) {
      if (hands[any].size() == 1) cards |= hands[any][0];
    }
    return cards;
  }
};

}  // namespace alphapo::inline eval
