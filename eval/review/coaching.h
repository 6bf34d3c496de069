#pragma once

#include <map>
#include <memory>
#include <string>

#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// Puts recorded decisions to a coach, and keeps those where it differs most.
class Coaching {
 public:
  Coaching(std::string file, const ReviewSettings& settings) : file_(std::move(file)), settings_(settings) {}

  /// Replays the hand with the coach in `seat`, and returns how often it agreed.
  Frequency question(const RecordedHand& hand, int seat);

  /// Fills in the leaks and any warnings. Throws if the coach could be asked about nothing.
  void finish(Review& review);

 private:
  /// None if the coach does not play the game.
  Bot* coach_for(const Rules& rules);
  bool ranks_among_leaks(const Leak& leak) const;
  void keep(Leak leak);

  std::string file_;
  const ReviewSettings& settings_;
  std::map<std::string, std::unique_ptr<Bot>> coaches_;  // by kind of game
  std::vector<Leak> leaks_;                              // the heaviest first
  std::int64_t questioned_ = 0;                          // these three count a hand once for each seat
  std::int64_t hidden_ = 0;
  std::int64_t refused_ = 0;
  std::string first_refusal_;
};

}  // namespace alphapo::inline eval
