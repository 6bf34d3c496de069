#include "alphapo/eval/tournament.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/parallel.h"

namespace alphapo {

TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution) {
  const int size = static_cast<int>(players.size());
  if (size < 2) fail("a tournament needs at least two players");
  std::vector<std::pair<int, int>> pairs;
  for (int i = 0; i < size; ++i) {
    for (int j = i + 1; j < size; ++j) pairs.emplace_back(i, j);
  }

  // Each process plays whole matches. The bits of a result survive the sum, since the others add zeros.
  using Bits = std::array<std::int64_t, 2>;
  std::vector<std::int64_t> results(2 * pairs.size());
  for (std::size_t k = execution.cluster.rank; k < pairs.size(); k += execution.cluster.size) {
    const Player &first = players[pairs[k].first], &second = players[pairs[k].second];
    const MatchResult match = play_match(first, second, settings, part_of(execution, "playing", k, pairs.size()));
    if (match.failure) fail("{} against {}: {}", first.name, second.name, *match.failure);
    std::ranges::copy(std::bit_cast<Bits>(match.mbb), &results[2 * k]);
  }
  execution.cluster.add_up(results);

  TournamentResult result{std::vector(size, std::vector<Estimate>(size)), std::vector<double>(size),
                          std::vector<int>(size)};
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    const auto [i, j] = pairs[k];
    const auto mbb = std::bit_cast<Estimate>(Bits{results[2 * k], results[2 * k + 1]});
    result.mbb[i][j] = mbb;
    result.mbb[j][i] = mbb.reversed();
    result.mean_mbb[i] += mbb.mean / (size - 1);
    result.mean_mbb[j] -= mbb.mean / (size - 1);
  }
  std::iota(result.ranking.begin(), result.ranking.end(), 0);
  std::ranges::stable_sort(result.ranking, std::greater(), [&](int player) { return result.mean_mbb[player]; });
  return result;
}

}  // namespace alphapo
