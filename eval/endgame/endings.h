#pragma once

#include <span>
#include <vector>

#include "alphapo/poker/betting.h"
#include "alphapo/poker/detail/showdown.h"

namespace alphapo::inline eval {

/// What each hand of one seat wins from a range when the betting is over, in time linear in the number of hands.
class Endings {
 public:
  explicit Endings(const std::vector<CardSet>& hands);

  /// For each of the hands, the sum over the hands that it leaves possible of their weight in `rival`.
  std::vector<double> weight_apart(std::span<const double> rival) const;

  /// The same sum of that weight times the payoff of `seat`. `ranked` has the same hands, and is read at a showdown
  /// only. A hand that needs a card of its board must have no weight, and its own value means nothing.
  std::vector<double> values(const Betting& finished, int seat, std::span<const double> rival,
                             const Showdown* ranked) const;

 private:
  std::vector<HandSlots> slots_;
};

}  // namespace alphapo::inline eval
