#include <algorithm>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo::inline poker {
namespace {

/// The hands that either player may hold, with both players' weights.
struct TwoRanges {
  explicit TwoRanges(const EquityProblem& problem)
      : symmetries(keeping(keeping(all_suit_renamings(), problem.board), problem.dead)) {
    std::vector<Range> ranges(2);
    for (int p = 0; p < 2; ++p) {
      for (const WeightedHole& hand : problem.players[p]) ranges[p].weights[hole_index(hand.cards)] = hand.weight;
      std::erase_if(symmetries, [&](const SuitRenaming& renaming) {
        return std::ranges::any_of(problem.players[p], [&](const WeightedHole& hand) {
          return ranges[p].weights[hole_index(renaming(hand.cards))] != hand.weight;
        });
      });
    }
    for (int hole = 0; hole < hole_count; ++hole) {
      if (ranges[0].weights[hole] == 0 && ranges[1].weights[hole] == 0) continue;
      hands.push_back(all_holes[hole].cards());
      for (int p = 0; p < 2; ++p) weights[p].push_back(ranges[p].weights[hole]);
    }
  }

  SuitGroup symmetries;
  std::vector<CardSet> hands;
  std::array<std::vector<double>, 2> weights;
};

/// Adds the first player's wins, the second's, and the ties on one board, `times` over.
void add_board(const TwoRanges& ranges, const Showdown& showdown, int times, WinnerWeights& sum) {
  std::array<double, hole_count> first, second;
  for (int place = 0; place < showdown.size(); ++place) {
    first[place] = ranges.weights[0][showdown.candidate(place)];
    second[place] = ranges.weights[1][showdown.candidate(place)];
  }
  double wins = 0, wins_and_ties = 0, all = 0;
  CardSums<double> sums;
  showdown.sweep(
      second.data(), sums, [&](int place, double weaker) { wins += first[place] * weaker; },
      [&](int place, double not_stronger) { wins_and_ties += first[place] * not_stronger; });
  for (int place = 0; place < showdown.size(); ++place)
    all += first[place] * sums.apart_from(showdown.slots(place), second[place]);
  sum[0b01] += times * wins;
  sum[0b10] += times * (all - wins_and_ties);
  sum[0b11] += times * (wins_and_ties - wins);
}

}  // namespace

double sweep_cost(const EquityProblem& problem) {
  const TwoRanges ranges(problem);
  const double boards = choose(problem.live().size(), problem.cards_to_come());
  return 1e-9 * boards *
         (15 + (300 + 12 * static_cast<double>(ranges.hands.size())) / static_cast<double>(ranges.symmetries.size()));
}

WinnerWeights sweep_boards(const EquityProblem& problem, const Execution& execution) {
  const TwoRanges ranges(problem);
  const std::vector<Orbit> boards = draws_up_to_symmetry(problem.live(), problem.cards_to_come(), ranges.symmetries);
  const Blocks blocks{std::ssize(boards), 256};
  std::vector<WinnerWeights> parts(execution.thread_count());
  WinnerWeights total(4);
  const auto work = [&](std::int64_t block, int worker) {
    Showdown showdown(ranges.hands);
    parts[worker] = WinnerWeights(total.size());
    for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
      showdown.rank(problem.board | boards[i].cards);
      add_board(ranges, showdown, boards[i].count, parts[worker]);
    }
  };
  parallel_for(blocks.count(), execution, "enumerating", work,
               [&](std::int64_t, int worker) { add_to(total, parts[worker]); });
  return total;
}

}  // namespace alphapo::inline poker
