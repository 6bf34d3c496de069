#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/eval/match.h"

namespace alphapo {

struct Comparison {
  std::int64_t hands = 0;  ///< that each of the two played
  Estimate difference;     ///< the first's mbb a hand less the second's, deal by deal
  std::array<Estimate, 2> mbb;
  /// The interval that the difference of two separate matches of as many plain hands would have had.
  double ci95_unpaired = 0;
  std::optional<Adjusted> adjusted;    ///< the difference, if there is a reduction
  bool stopped = false;                ///< whether the `StopRule` was met
  std::optional<std::string> failure;  ///< as in `MatchResult`
};

/// Puts two players in the same seats, with the same cards and random numbers, against the same opponents. Whatever
/// they play alike cancels out, so a small change to a bot shows in far fewer hands than in two matches.
///
/// Each of `tables` has an opponent for every other seat, and gets an equal share of the settings' hands.
Comparison compare(const Player& first, const Player& second, const std::vector<std::vector<Player>>& tables,
                   const MatchSettings& settings, const Execution& execution = {});

}  // namespace alphapo
