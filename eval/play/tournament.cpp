#include "alphapo/eval/tournament.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/play/rankings.h"
#include "alphapo/eval/standings.h"

namespace alphapo {
namespace {

/// A match's result as whole numbers. Its bits survive the sum over the processes, since the others add zeros.
enum Column { mean_bits, ci95_bits, hands_played, ended_early, stretch_count, first_stretch_bits };
constexpr std::size_t column_count = first_stretch_bits + Standings::most_stretches;

void write_row(const MatchResult& match, std::int64_t* row) {
  row[mean_bits] = std::bit_cast<std::int64_t>(match.mbb.mean);
  row[ci95_bits] = std::bit_cast<std::int64_t>(match.mbb.ci95);
  row[hands_played] = match.hands;
  row[ended_early] = match.failure ? 1 : 0;
  if (match.failure) return;
  row[stretch_count] = std::ssize(match.stretches);
  std::ranges::transform(match.stretches, row + first_stretch_bits, std::bit_cast<std::int64_t, double>);
}

std::vector<double> stretches_of(const std::int64_t* row, double sign) {
  std::vector<double> stretches;
  for (const std::int64_t bits : std::span(row + first_stretch_bits, row[stretch_count]))
    stretches.push_back(sign * std::bit_cast<double>(bits));
  return stretches;
}

}  // namespace

bool TournamentResult::is_empty() const {
  return std::ranges::all_of(mean_mbb, [](double mean) { return std::isnan(mean); });
}

TournamentResult run_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                const Execution& execution) {
  const std::size_t size = players.size();
  if (size < 2) fail("a tournament needs at least two players");
  const bool heads_up = settings.rules.seats() == seat_count;  // then one match gives both players' results
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) {
      if (heads_up ? j > i : j != i) pairs.emplace_back(i, j);
    }
  }

  MatchSettings plain = settings;
  plain.reduction = {};
  plain.until.reset();

  // Each process plays whole matches.
  std::vector<std::int64_t> rows(column_count * pairs.size());
  std::vector<std::string> causes(pairs.size(), "it ended early in another process");
  for (std::size_t k = execution.cluster.rank; k < pairs.size() && !execution.stopped(); k += execution.cluster.size) {
    const auto [i, j] = pairs[k];
    std::vector<Player> seated(settings.rules.seats(), players[j]);
    seated[0] = players[i];
    const MatchResult match = play_match(seated, plain, part_of(execution, "playing", k, pairs.size()));
    write_row(match, &rows[column_count * k]);
    if (match.failure) causes[k] = *match.failure;
  }
  execution.cluster.add_up(rows);

  TournamentResult result{.mbb = std::vector(size, std::vector<Estimate>(size)),
                          .hands = std::vector(size, std::vector<std::int64_t>(size))};
  CrossStretches stretches(size, std::vector<std::vector<double>>(size));
  bool unplayed = false;
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    const auto [i, j] = pairs[k];
    const std::int64_t* const row = &rows[column_count * k];
    const Estimate mbb{std::bit_cast<double>(row[mean_bits]), std::bit_cast<double>(row[ci95_bits])};
    result.mbb[i][j] = row[hands_played] > 0 ? mbb : Estimate{NAN, NAN};
    result.hands[i][j] = row[hands_played];
    stretches[i][j] = stretches_of(row, 1);
    if (heads_up) {
      stretches[j][i] = stretches_of(row, -1);
      result.mbb[j][i] = result.mbb[i][j].reversed();
      result.hands[j][i] = result.hands[i][j];
    }
    if (row[ended_early] != 0)
      result.failures.push_back(fmt::format("{} against {}: {}", players[i].name, players[j].name, causes[k]));
    unplayed = unplayed || (row[ended_early] == 0 && row[hands_played] == 0);
  }
  if (unplayed) result.failures.emplace_back("interrupted before every match had begun");
  rank_players(result, stretches);
  return result;
}

TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution) {
  TournamentResult result = run_tournament(players, settings, execution);
  if (!result.failures.empty()) throw Error(result.failures.front());
  return result;
}

}  // namespace alphapo
