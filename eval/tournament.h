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
  /// By ACPC's instant run-off, the best first: whoever wins least from the players who are left drops out, again and
  /// again. It rewards beating the strong, where `ranking` rewards winning much from the weak.
  std::vector<int> runoff_ranking;
  /// The pairs, the higher first, whose order in each ranking lies within the 95% interval of their difference.
  std::vector<std::pair<int, int>> too_close;
  std::vector<std::pair<int, int>> runoff_too_close;

  bool is_empty() const;
};

/// A match between every two players, all on the same deals. A match that ends early keeps its finished deals, and
/// the others go on. The settings' `reduction` and `until` are not used. With more than two seats, each player meets a
/// table full of copies of each other one.
TournamentResult run_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                const Execution& execution = {});

/// The same, but it throws if a match ended early.
TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution = {});

}  // namespace alphapo
