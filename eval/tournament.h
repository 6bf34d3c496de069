#pragma once

#include <vector>

#include "alphapo/eval/match.h"

namespace alphapo {

struct TournamentResult {
  std::vector<std::vector<Estimate>> mbb;        ///< what each row wins from each column, a hand
  std::vector<double> mean_mbb;                  ///< over all its opponents
  std::vector<int> ranking;                      ///< by that mean, the best first
  std::vector<std::vector<std::int64_t>> hands;  ///< that each pair played; its result is NaN if there were none
  std::vector<std::string> failures;             ///< why matches ended early, each naming its players

  bool is_empty() const;
};

/// A match between every two players, all on the same deals. A match that ends early keeps its finished deals, and
/// the others go on. With more than two seats, each player meets a table full of copies of each other one.
TournamentResult run_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                const Execution& execution = {});

/// The same, but it throws if a match ended early.
TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution = {});

}  // namespace alphapo
