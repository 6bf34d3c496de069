#pragma once

#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

struct HandToJudge {
  RecordedHand hand;
  SeatSet seats = 0;
};

/// Fills in the review's costs, and replaces its leaks with the dearest decisions. The largest pots go first, so that
/// what is done when it is stopped matters most.
void add_costs(Review& review, std::vector<HandToJudge> hands, const ReviewSettings& settings,
               const Execution& execution);

}  // namespace alphapo::inline eval
