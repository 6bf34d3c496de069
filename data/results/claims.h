#pragma once

#include <vector>

#include "alphapo/data/hand_history.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline data {

/// What each player's claim to the pots of a recorded hand is worth, on each of its boards.
///
/// A hand that is kept but not revealed loses to any that is known, and beats those that are mucked. Of those, the last
/// still wins a side pot that the others gave up.
class Claims {
 public:
  /// `muck_order` counts from 1, and has 0 for a player who has not mucked. The hand's betting must outlive it.
  explicit Claims(const RecordedHand& hand, const BySeat<int>& muck_order = {});

  const Pots& pots() const { return pots_; }
  int boards() const { return static_cast<int>(values_.size()); }
  /// The seats at a showdown whose hands are kept but not revealed.
  SeatSet hidden() const { return hidden_; }
  /// Whether some pot lies between such hands alone.
  bool hidden_hands_contend() const;

  /// What each seat takes out of the pots, if the hands of `unbeaten` are taken to be the best.
  BySeat<double> winnings(OddChips odd_chips, SeatSet unbeaten = 0) const;

 private:
  Pots pots_;
  std::vector<BySeat<HandValue>> values_;
  SeatSet known_ = 0;  // at a showdown, and not mucked
  SeatSet hidden_ = 0;
};

}  // namespace alphapo::inline data
