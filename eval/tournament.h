#pragma once

#include <vector>

#include "alphapo/eval/match.h"

namespace alphapo {

struct TournamentResult {
  std::vector<std::vector<Estimate>> mbb;  ///< what each row wins from each column, a hand
  std::vector<double> mean_mbb;            ///< over all its opponents
  std::vector<int> ranking;                ///< by that mean, the best first
};

/// A match between every two players, all on the same deals. Throws if one of them ends early.
TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution = {});

}  // namespace alphapo
