#pragma once

#include <map>
#include <memory>
#include <string>

#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// An instance of the coach for each kind of game that comes up. It serves one thread.
class Coaches {
 public:
  explicit Coaches(const ReviewSettings& settings) : settings_(settings) {}

  /// None if the coach does not play the game.
  Bot* for_game(const Rules& rules);
  const std::string& first_refusal() const { return first_refusal_; }
  void dismiss();

 private:
  const ReviewSettings& settings_;
  std::map<std::string, std::unique_ptr<Bot>> coaches_;
  std::string first_refusal_;
};

/// A decision as it was made, with what the coach would do there.
Leak leak_at(const RecordedHand& hand, const Betting& state, Action played, const ActionMix& advised);

}  // namespace alphapo::inline eval
