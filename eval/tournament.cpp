#include "alphapo/eval/tournament.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/internal/fail.h"

namespace alphapo {

TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution) {
  const int size = static_cast<int>(players.size());
  if (size < 2) fail("a tournament needs at least two players");
  std::vector<std::pair<int, int>> pairs;
  for (int i = 0; i < size; ++i) {
    for (int j = i + 1; j < size; ++j) pairs.emplace_back(i, j);
  }

  std::vector<Estimate> results(pairs.size());
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    const Player &first = players[pairs[k].first], &second = players[pairs[k].second];
    const MatchResult match = play_match(first, second, settings, execution.part("playing", k, pairs.size()));
    if (match.failure) fail("{} against {}: {}", first.name, second.name, *match.failure);
    results[k] = match.mbb;
  }

  TournamentResult result{std::vector(size, std::vector<Estimate>(size)), std::vector<double>(size),
                          std::vector<int>(size)};
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    const auto [i, j] = pairs[k];
    result.mbb[i][j] = results[k];
    result.mbb[j][i] = results[k].reversed();
    result.mean_mbb[i] += results[k].mean / (size - 1);
    result.mean_mbb[j] -= results[k].mean / (size - 1);
  }
  std::iota(result.ranking.begin(), result.ranking.end(), 0);
  std::ranges::stable_sort(result.ranking, std::greater(), [&](int player) { return result.mean_mbb[player]; });
  return result;
}

}  // namespace alphapo
