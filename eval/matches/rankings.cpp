#include "alphapo/eval/matches/rankings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace alphapo::inline eval {
namespace {

/// What one player wins from a field of opponents, on average.
struct Score {
  double mbb = NAN;
  std::vector<double> stretches;  ///< empty if a match ended early

  /// For sorting: a player without a finished hand comes last.
  double order() const { return std::isnan(mbb) ? -HUGE_VAL : mbb; }
};

Score score_of(int player, const std::vector<int>& field, const TournamentResult& result,
               const CrossStretches& stretches) {
  Moments means;
  std::vector<double> sums;
  bool whole = true;
  for (const int other : field) {
    if (other == player) continue;
    if (result.hands[player][other] > 0) means.add(result.mbb[player][other].mean);
    const std::vector<double>& match = stretches[player][other];
    whole = whole && !match.empty();
    if (!whole) continue;
    sums.resize(match.size());
    std::ranges::transform(sums, match, sums.begin(), std::plus());
  }
  if (!whole) sums.clear();
  for (double& sum : sums) sum /= means.count;
  return {means.mean(), sums};
}

/// All the matches have the same deals, so their luck is shared, and the gap must be measured stretch by stretch.
bool is_too_close(const Score& higher, const Score& lower) {
  if (higher.stretches.empty() || lower.stretches.empty()) return true;
  Moments gaps;
  for (std::size_t i = 0; i < higher.stretches.size(); ++i) gaps.add(higher.stretches[i] - lower.stretches[i]);
  return !Estimate{higher.mbb - lower.mbb, gaps.estimate().ci95}.significant();
}

/// Puts `field` in order of what its players win from each other, the best first. Returns their scores, by player.
std::vector<Score> sort_field(std::vector<int>& field, const TournamentResult& result,
                              const CrossStretches& stretches) {
  std::vector<Score> scores(result.mbb.size());
  for (const int player : field) scores[player] = score_of(player, field, result, stretches);
  std::ranges::stable_sort(field, std::greater(), [&](int player) { return scores[player].order(); });
  return scores;
}

}  // namespace

void rank_players(TournamentResult& result, const CrossStretches& stretches) {
  std::vector<int> field(result.mbb.size());
  std::iota(field.begin(), field.end(), 0);
  std::vector<Score> scores = sort_field(field, result, stretches);
  result.ranking = field;
  for (const Score& score : scores) result.mean_mbb.push_back(score.mbb);
  for (auto higher = field.begin(); higher != field.end(); ++higher) {
    for (auto lower = higher + 1; lower != field.end(); ++lower) {
      if (is_too_close(scores[*higher], scores[*lower])) result.too_close.emplace_back(*higher, *lower);
    }
  }

  while (!field.empty()) {
    scores = sort_field(field, result, stretches);
    const int last = field.back();
    field.pop_back();
    result.runoff_ranking.push_back(last);
    for (const int survivor : field) {
      // The gap between the last two is their own match, and must not look surer here than in the table.
      const bool is_close_final = field.size() == 1 && !result.mbb[survivor][last].significant();
      if (is_close_final || is_too_close(scores[survivor], scores[last]))
        result.runoff_too_close.emplace_back(survivor, last);
    }
  }
  std::ranges::reverse(result.runoff_ranking);
  std::ranges::reverse(result.runoff_too_close);
}

}  // namespace alphapo::inline eval
