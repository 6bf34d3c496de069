#pragma once

#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// The hands with which the coach would have made each seat's moves in a recorded hand, as that goes on.
///
/// People make moves that the coach makes with few hands or none, and choose other sizes. So only the kind of each move
/// counts, and every hand keeps a slight chance of making it.
class CoachRanges {
 public:
  /// Both must outlive it.
  CoachRanges(const RecordedHand& hand, Bot& coach);

  /// Takes in the moves that led to `state`. It must not be earlier than the last one.
  void catch_up(const Betting& state);
  /// Without the hands that need a card of the board then.
  Range of(int seat) const;

 private:
  const RecordedHand& hand_;
  RangeTracker<double> tracker_;
  int moves_seen_ = 0;
  CardSet board_;
};

}  // namespace alphapo::inline eval
