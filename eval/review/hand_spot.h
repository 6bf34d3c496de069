#pragma once

#include "alphapo/eval/review/coach_ranges.h"

namespace alphapo::inline eval {

/// One street of a recorded hand that two players contest, as a spot and a line through it.
class StreetSpot {
 public:
  /// None unless the street was played after the flop of hold'em, by just two players who both had chips.
  static std::optional<StreetSpot> of(const RecordedHand& hand, int street);

  /// The betting as the street began.
  const Betting& start() const { return start_; }
  /// The ranges must have caught up with the start, and no further.
  Spot spot(const CoachRanges& ranges) const;
  /// The words for the street's moves, in their order.
  const std::vector<std::string>& words() const { return words_; }

 private:
  StreetSpot(const RecordedHand& hand, Betting start);

  int in_hundredths(int chips) const;
  void follow_moves();
  void add_usual_sizes();

  const RecordedHand* hand_;
  Betting start_;
  std::vector<int> seats_;  // the first to act, and the second
  Spot spot_;
  std::array<BetSizes, seat_count> bets_;
  std::array<BetSizes, seat_count> raises_;
  std::vector<std::string> words_;
};

}  // namespace alphapo::inline eval
