#include <limits>

#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/equity/equity_methods.h"
#include "alphapo/poker/equity/two_ranges.h"

namespace alphapo::inline poker {
namespace {

/// The weight of the deals that the first player wins, loses and ties.
struct SweptDeals {
  void add(const SweptDeals& other) {
    won += other.won;
    lost += other.lost;
    tied += other.tied;
  }

  double won = 0;
  double lost = 0;
  double tied = 0;
};

TwoRanges two_ranges_of(const EquityProblem& problem) {
  std::array<Range, 2> ranges;
  for (std::size_t player = 0; player < ranges.size(); ++player) {
    for (const WeightedHole& hand : problem.players[player])
      ranges[player].weights[hole_index(hand.cards)] = hand.weight;
  }
  return {ranges[0], ranges[1], problem.board, problem.dead};
}

/// The chance that a hand drawn from each range has no card of the other's.
double free_share(const EquityProblem& problem) {
  CardSums<double> second;
  std::array<double, hole_count> second_weights{};
  for (const WeightedHole& hand : problem.players[1]) {
    second.add(HandSlots(hand.cards), hand.weight);
    second_weights[hole_index(hand.cards)] = hand.weight;
  }
  double first_total = 0;
  double free = 0;
  for (const WeightedHole& hand : problem.players[0]) {
    first_total += hand.weight;
    free += hand.weight * second.apart_from(HandSlots(hand.cards), second_weights[hole_index(hand.cards)]);
  }
  return free / (first_total * second.total);
}

/// The deals of one board, `times` over.
SweptDeals sweep_board(const TwoRanges& ranges, const Showdown& showdown, int times) {
  const TwoRanges::ByPlace first = ranges.weights_in(showdown, 0);
  const TwoRanges::ByPlace second = ranges.weights_in(showdown, 1);
  double won = 0;
  double not_lost = 0;
  const auto on_weaker = [&](int place, double weaker) { won += first[place] * weaker; };
  const auto on_not_stronger = [&](int place, double not_stronger) { not_lost += first[place] * not_stronger; };
  CardSums<double> sums;
  showdown.sweep(second.data(), sums, on_weaker, on_not_stronger);

  double all = 0;
  for (int place = 0; place < showdown.size(); ++place)
    all += first[place] * sums.apart_from(showdown.slots(place), second[place]);
  return {.won = times * won, .lost = times * (all - not_lost), .tied = times * (not_lost - won)};
}

}  // namespace

double sweep_cost(const EquityProblem& problem) {
  if (free_share(problem) < TwoRanges::least_free_share) return std::numeric_limits<double>::infinity();
  // In nanoseconds. Every board is listed, but only one of each orbit is swept.
  constexpr double to_list_a_board = 15;
  constexpr double to_start_a_sweep = 300;
  constexpr double to_sweep_a_hand = 12;
  const TwoRanges ranges = two_ranges_of(problem);
  const double boards = choose(problem.live().size(), problem.cards_to_come());
  const double a_sweep = to_start_a_sweep + to_sweep_a_hand * static_cast<double>(ranges.hands().size());
  return 1e-9 * boards * (to_list_a_board + a_sweep / static_cast<double>(ranges.symmetries().size()));
}

WinnerWeights sweep_boards(const EquityProblem& problem, const Execution& execution) {
  const TwoRanges ranges = two_ranges_of(problem);
  const auto add_board = [&](const Showdown& showdown, int times, SweptDeals& sum) {
    sum.add(sweep_board(ranges, showdown, times));
  };
  const auto deals = ranges.sum_over_boards<SweptDeals>(execution, add_board);
  WinnerWeights winners(4);
  winners[0b01] = deals.won;
  winners[0b10] = deals.lost;
  winners[0b11] = deals.tied;
  return winners;
}

}  // namespace alphapo::inline poker
