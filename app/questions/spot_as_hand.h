#pragma once

#include <string>
#include <vector>

#include "alphapo/solver/spot.h"

namespace alphapo::app {

/// A point of a spot as a hand of heads-up no-limit, so that a bot or a network can be asked about it. The button has
/// raised before the flop and been called, and any streets before the spot were checked.
class SpotAsHand {
 public:
  /// `big_blind` is in the spot's own units. `line` has its standard spelling.
  SpotAsHand(const Spot& spot, double big_blind, const std::vector<std::string>& line);

  const Betting& betting() const { return betting_; }
  /// The legal move that is nearest to one of the spot's.
  Move move_for(const std::string& word) const;

 private:
  double chips_a_unit_;
  Betting betting_;
};

}  // namespace alphapo::app
