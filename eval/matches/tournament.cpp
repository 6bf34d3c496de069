#include "alphapo/eval/tournament.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <string>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/matches/rankings.h"
#include "alphapo/eval/standings.h"

namespace alphapo {
namespace {

/// A match between the players of a row and a column of the cross table, and how it went for the row's.
struct Pairing {
  std::size_t row = 0;
  std::size_t column = 0;
  Estimate mbb;
  std::int64_t hands = 0;
  std::vector<double> stretches;  ///< empty if it ended early
  std::optional<std::string> failure;
};

/// Heads-up, one match gives both players' results. With more seats, each needs a table full of the other.
std::vector<Pairing> pairings_of(std::size_t players, bool heads_up) {
  std::vector<Pairing> pairings;
  for (std::size_t row = 0; row < players; ++row) {
    for (std::size_t column = heads_up ? row : 0; column < players; ++column) {
      if (column != row) pairings.push_back({row, column});
    }
  }
  return pairings;
}

void play_pairing(Pairing& pairing, const std::vector<Player>& players, const MatchSettings& settings,
                  const Execution& execution) {
  std::vector<Player> seated(settings.rules.seats(), players[pairing.column]);
  seated[0] = players[pairing.row];
  const MatchResult match = play_match(seated, settings, execution);
  pairing.mbb = match.mbb;
  pairing.hands = match.hands;
  pairing.failure = match.failure;
  if (!match.failure) pairing.stretches = match.stretches;
}

/// A pairing's result as whole numbers, which is all that processes can exchange.
enum PackedField { mean_bits, ci95_bits, hands_played, ended_early, stretch_count, first_stretch_bits };
constexpr std::size_t packed_size = first_stretch_bits + Standings::most_stretches;

void pack_pairing(const Pairing& pairing, std::int64_t* packed) {
  packed[mean_bits] = std::bit_cast<std::int64_t>(pairing.mbb.mean);
  packed[ci95_bits] = std::bit_cast<std::int64_t>(pairing.mbb.ci95);
  packed[hands_played] = pairing.hands;
  packed[ended_early] = pairing.failure ? 1 : 0;
  packed[stretch_count] = std::ssize(pairing.stretches);
  for (std::size_t s = 0; s < pairing.stretches.size(); ++s)
    packed[first_stretch_bits + s] = std::bit_cast<std::int64_t>(pairing.stretches[s]);
}

void unpack_pairing(const std::int64_t* packed, Pairing& pairing) {
  pairing.mbb = {std::bit_cast<double>(packed[mean_bits]), std::bit_cast<double>(packed[ci95_bits])};
  pairing.hands = packed[hands_played];
  if (packed[ended_early] != 0 && !pairing.failure) pairing.failure = "it ended early in another process";
  pairing.stretches.resize(packed[stretch_count]);
  for (std::size_t s = 0; s < pairing.stretches.size(); ++s)
    pairing.stretches[s] = std::bit_cast<double>(packed[first_stretch_bits + s]);
}

/// The processes take turns at whole matches, and each ends with all the results. They exchange them as a sum, which
/// keeps a number's bits because every process but one adds zero.
void play_pairings(std::vector<Pairing>& pairings, const std::vector<Player>& players, const MatchSettings& settings,
                   const Execution& execution) {
  const Cluster& cluster = execution.cluster;
  std::vector<std::int64_t> packed(packed_size * pairings.size());
  for (std::size_t k = cluster.rank; k < pairings.size() && !execution.stopped(); k += cluster.size) {
    play_pairing(pairings[k], players, settings, part_of(execution, "playing", k, pairings.size()));
    pack_pairing(pairings[k], &packed[packed_size * k]);
  }
  cluster.add_up(packed);
  for (std::size_t k = 0; k < pairings.size(); ++k) unpack_pairing(&packed[packed_size * k], pairings[k]);
}

std::vector<double> negated(std::vector<double> stretches) {
  for (double& stretch : stretches) stretch = -stretch;
  return stretches;
}

/// The cross table and the rankings.
TournamentResult tabulate_pairings(const std::vector<Pairing>& pairings, std::size_t players, bool heads_up) {
  TournamentResult result{.mbb = std::vector(players, std::vector<Estimate>(players)),
                          .hands = std::vector(players, std::vector<std::int64_t>(players))};
  CrossStretches stretches(players, std::vector<std::vector<double>>(players));
  for (const Pairing& pairing : pairings) {
    const std::size_t row = pairing.row;
    const std::size_t column = pairing.column;
    result.mbb[row][column] = pairing.hands > 0 ? pairing.mbb : Estimate{NAN, NAN};
    result.hands[row][column] = pairing.hands;
    stretches[row][column] = pairing.stretches;
    if (!heads_up) continue;
    result.mbb[column][row] = result.mbb[row][column].reversed();
    result.hands[column][row] = pairing.hands;
    stretches[column][row] = negated(pairing.stretches);
  }
  rank_players(result, stretches);
  return result;
}

std::vector<std::string> failures_of(const std::vector<Pairing>& pairings, const std::vector<Player>& players) {
  std::vector<std::string> failures;
  for (const Pairing& pairing : pairings) {
    if (!pairing.failure) continue;
    failures.push_back(players[pairing.row].name + " against " + players[pairing.column].name + ": " +
                       *pairing.failure);
  }
  const auto never_began = [](const Pairing& pairing) { return !pairing.failure && pairing.hands == 0; };
  if (std::ranges::any_of(pairings, never_began)) failures.emplace_back("interrupted before every match had begun");
  return failures;
}

}  // namespace

bool TournamentResult::is_empty() const {
  return std::ranges::all_of(mean_mbb, [](double mean) { return std::isnan(mean); });
}

TournamentResult run_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                const Execution& execution) {
  if (players.size() < 2) fail("a tournament needs at least two players");
  MatchSettings plain = settings;
  plain.reduction = {};
  plain.until.reset();

  const bool heads_up = settings.rules.seats() == seat_count;
  std::vector<Pairing> pairings = pairings_of(players.size(), heads_up);
  play_pairings(pairings, players, plain, execution);

  TournamentResult result = tabulate_pairings(pairings, players.size(), heads_up);
  result.failures = failures_of(pairings, players);
  return result;
}

TournamentResult play_tournament(const std::vector<Player>& players, const MatchSettings& settings,
                                 const Execution& execution) {
  TournamentResult result = run_tournament(players, settings, execution);
  if (!result.failures.empty()) throw Error(result.failures.front());
  return result;
}

}  // namespace alphapo
