#pragma once

#include <deque>
#include <vector>

#include "alphapo/poker/deal.h"

namespace alphapo::inline model {

/// Remembers what a policy reads of some hands on one board, since that costs more than anything else in a turn.
class CardInputCache {
 public:
  const std::vector<float>& of(const Rules& rules, CardSet hole, const CardList& board);
  void clear();

 private:
  /// The hole, the board, and the board's newest card. They are few, so a plain list is the fastest.
  std::vector<std::array<CardSet, 3>> keys_;
  std::deque<std::vector<float>> inputs_;
};

/// One deal, for someone who sees every seat's cards but not those to come. It works things out when first asked, and
/// remembers them for the street.
class OpenCards {
 public:
  /// The rules and the cache must outlive it. Cards to come are drawn from `rng`, and never read from `cards`.
  OpenCards(const Rules& rules, const DealtCards& cards, CardInputCache& cache, Rng rng)
      : rules_(rules), cards_(cards), cache_(cache), rng_(rng) {}

  /// Shows the board of this street.
  void turn_to(int street);

  /// What the seat's policy reads of its own cards.
  const std::vector<float>& card_inputs(int seat);
  /// The share of a pot that `seat` can expect, if these seats show down.
  double share(int seat, SeatSet contenders);
  /// Whether no other of these seats has a better hand as the cards lie.
  bool leads(int seat, SeatSet contenders) const;
  /// What each seat wins in a finished hand, as the mean over the board cards that an all-in has left to come.
  BySeat<double> payoffs(const Betting& betting);

 private:
  /// The value of each seat's hand on each of some ways to finish the board.
  const std::vector<BySeat<HandValue>>& endings();

  const Rules& rules_;
  DealtCards cards_;
  CardInputCache& cache_;
  Rng rng_;
  int street_ = -1;
  CardList board_;
  BySeat<const std::vector<float>*> card_inputs_{};
  std::vector<BySeat<HandValue>> endings_;
};

}  // namespace alphapo::inline model
