#pragma once

#include <string>

#include "alphapo/eval/review/coaches.h"

namespace alphapo::inline eval {

/// Puts recorded decisions to a coach, and keeps those where it differs most.
class Coaching {
 public:
  explicit Coaching(const ReviewSettings& settings) : settings_(settings), coaches_(settings) {}

  /// Replays the hand with the coach in `seat`, and returns how often it agreed.
  Frequency question(const RecordedHand& hand, int seat);

  /// Forgets what it has found of the other players.
  void keep_only(const std::string& player);

  /// Fills in the leaks and any warnings. Throws if the coach could be asked about nothing.
  void finish(Review& review);

 private:
  bool ranks_among_leaks(const Leak& leak) const;
  void keep(Leak leak);

  const ReviewSettings& settings_;
  Coaches coaches_;
  std::vector<Leak> leaks_;      // the heaviest first
  std::int64_t questioned_ = 0;  // these count a hand once for each seat
  std::int64_t hidden_ = 0;
  std::int64_t refused_ = 0;
  std::int64_t failed_ = 0;
  std::string first_failure_;
};

}  // namespace alphapo::inline eval
