#include "alphapo/poker/equity.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo {
namespace {

constexpr double quick_seconds = 3;
constexpr double hopeless_seconds = 24 * 3600;

/// The places of the weights that are not 0. Finding them is a good part of a small equity, and most are 0, so this
/// skips a whole run at a time.
std::vector<int> holes_with_weight(const Range& range) {
  constexpr int run = 34;
  static_assert(hole_count % run == 0);
  std::vector<int> holes;
  for (int first = 0; first < hole_count; first += run) {
    std::uint64_t bits = 0;
    for (int i = 0; i < run; ++i) bits |= std::bit_cast<std::uint64_t>(range.weights[first + i]);
    if (bits == 0) continue;
    for (int hole = first; hole < first + run; ++hole) {
      if (range.weights[hole] != 0) holes.push_back(hole);
    }
  }
  return holes;
}

HoleList list_hands(const Range& range, CardSet gone, std::size_t player) {
  const std::vector<int> holes = holes_with_weight(range);
  HoleList hands;
  hands.reserve(holes.size());
  double largest = 0;
  for (const int hole : holes) {
    const double weight = range.weights[hole];
    if (weight < 0 || !std::isfinite(weight))
      fail("player {}'s range has a weight that is negative or not a number", player);
    if (all_holes[hole].cards().intersects(gone)) continue;
    hands.push_back({all_holes[hole].cards(), weight});
    largest = std::max(largest, weight);
  }
  if (holes.empty()) fail("player {}'s range has no hands", player);
  if (hands.empty()) {
    fail("player {}'s range is blocked: every hand in it needs one of the board or dead cards ({})", player,
         to_string(gone));
  }
  for (WeightedHole& hand : hands) hand.weight /= largest;
  return hands;
}

EquityProblem checked(const EquityQuery& query) {
  if (query.ranges.size() < 2 || query.ranges.size() > max_players)
    fail("an equity takes 2 to {} players, not {}", max_players, query.ranges.size());
  if (query.board.size() > 5) fail("a board has at most 5 cards, not {}", query.board.size());
  if (query.samples < 1) fail("the number of samples must be at least 1");
  require_disjoint(std::array{query.board, query.dead});
  EquityProblem problem{.board = query.board, .dead = query.dead};
  const int needed = 2 * static_cast<int>(query.ranges.size()) + problem.cards_to_come();
  if (problem.live().size() < needed)
    fail("too few cards are left: the deal needs {}, and the deck has {}", needed, problem.live().size());
  for (const Range& range : query.ranges)
    problem.players.push_back(list_hands(range, query.board | query.dead, problem.players.size() + 1));
  require_dealable(problem);
  return problem;
}

double share_of(unsigned winners, int player) {
  return (winners >> player & 1) != 0 ? 1.0 / std::popcount(winners) : 0;
}

std::vector<PlayerEquity> summarise(const EquityProblem& problem, const WinnerWeights& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!(total > 0)) fail("the ranges overlap so much that no deal was found; try more samples, or the exact method");
  std::vector<PlayerEquity> players(problem.player_count());
  for (int p = 0; p < problem.player_count(); ++p) {
    players[p].combos = static_cast<int>(problem.players[p].size());
    for (unsigned winners = 1; winners < weights.size(); ++winners) {
      const double share = share_of(winners, p), chance = std::clamp(weights[winners] / total, 0.0, 1.0);
      players[p].equity += share * chance;
      if (share > 0) (share == 1 ? players[p].win : players[p].tie) += chance;
    }
  }
  return players;
}

EquityResult sampled_equity(const EquityProblem& problem, const EquityQuery& query, const Execution& execution) {
  const SampledWinners sample = sample_deals(problem, query.samples, query.seed, execution);
  EquityResult result{false, query.samples, summarise(problem, sample.weights)};
  const double total = std::accumulate(sample.weights.begin(), sample.weights.end(), 0.0);
  const auto count = static_cast<double>(query.samples);
  for (int p = 0; p < problem.player_count(); ++p) {
    double spread = 0;
    for (unsigned winners = 1; winners < sample.weights.size(); ++winners) {
      spread += sample.squared_weights[winners] * std::pow(share_of(winners, p) - result.players[p].equity, 2);
    }
    result.players[p].standard_error =
        count > 1 ? std::sqrt(spread * count / (count - 1)) / total : std::numeric_limits<double>::quiet_NaN();
  }
  return result;
}

struct ExactMethod {
  double seconds;
  WinnerWeights (*run)(const EquityProblem& problem, const Execution& execution);
};

ExactMethod cheapest_exact_method(const EquityProblem& problem) {
  ExactMethod cheapest{listing_cost(problem), list_deals};
  if (const double seconds = matchup_cost(problem); seconds < cheapest.seconds) cheapest = {seconds, count_matchups};
  constexpr double least_for_a_sweep = 60e-6;  // to weigh it and to set it up
  if (problem.player_count() == 2 && cheapest.seconds > least_for_a_sweep) {
    if (const double seconds = sweep_cost(problem); seconds < cheapest.seconds) cheapest = {seconds, sweep_boards};
  }
  return cheapest;
}

}  // namespace

EquityResult equity(const EquityQuery& query, const Execution& execution) {
  const EquityProblem problem = checked(query);
  if (query.method == EquityMethod::sampled) return sampled_equity(problem, query, execution);

  const ExactMethod method = cheapest_exact_method(problem);
  if (query.method == EquityMethod::automatic && method.seconds > quick_seconds)
    return sampled_equity(problem, query, execution);
  if (method.seconds > hopeless_seconds)
    fail("an exact answer would take more than a day; narrow the ranges, or sample instead");
  return {.exact = true, .players = summarise(problem, method.run(problem, execution))};
}

}  // namespace alphapo
