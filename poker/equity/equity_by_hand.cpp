#include <algorithm>
#include <limits>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/equity.h"

namespace alphapo {
namespace {

constexpr int full_board = 5;

/// For each hand, the weight of the deals that it is part of, and of those that it wins, with a tie as half.
struct Tally {
  void add(const Tally& other) {
    for (int hole = 0; hole < hole_count; ++hole) {
      won[hole] += other.won[hole];
      dealt[hole] += other.dealt[hole];
    }
  }

  HandEquities won{};
  HandEquities dealt{};
};

void add_board(const Showdown& showdown, const std::vector<int>& holes, const Range& against, int times, Tally& tally) {
  std::array<double, hole_count> weights;
  const auto hole_at = [&](int place) { return holes[showdown.candidate(place)]; };
  for (int place = 0; place < showdown.size(); ++place) weights[place] = times * against.weights[hole_at(place)];
  const auto add_half = [&](int place, double weight) { tally.won[hole_at(place)] += weight / 2; };
  CardSums<double> sums;
  showdown.sweep(weights.data(), sums, add_half, add_half);
  for (int place = 0; place < showdown.size(); ++place)
    tally.dealt[hole_at(place)] += sums.apart_from(showdown.slots(place), weights[place]);
}

bool keeps(const SuitRenaming& renaming, const Range& range) {
  return std::ranges::all_of(all_holes, [&](Hole hole) {
    return range.weights[hole_index(hole.cards())] == range.weights[hole_index(renaming(hole.cards()))];
  });
}

}  // namespace

HandEquities equity_by_hand(const Range& range, const Range& against, CardSet board, CardSet dead,
                            const Execution& execution) {
  if (board.size() > full_board) fail("a board has at most {} cards, not {}", full_board, board.size());
  require_disjoint(std::array{board, dead});
  const Range own = range.without(board | dead);
  const Range other = against.without(board | dead);

  std::vector<int> holes;
  std::vector<CardSet> hands;
  for (int hole = 0; hole < hole_count; ++hole) {
    if (own.weights[hole] == 0 && other.weights[hole] == 0) continue;
    holes.push_back(hole);
    hands.push_back(all_holes[hole].cards());
  }
  SuitGroup symmetries = keeping(keeping(all_suit_renamings(), board), dead);
  std::erase_if(symmetries,
                [&](const SuitRenaming& renaming) { return !keeps(renaming, own) || !keeps(renaming, other); });

  const std::vector<Orbit> draws =
      draws_up_to_symmetry(CardSet::full_deck() - board - dead, full_board - board.size(), symmetries);
  const Blocks blocks{std::ssize(draws), 256};
  std::vector<Tally> parts(std::min<std::int64_t>(execution.thread_count(), blocks.count()));
  Tally total;
  const auto work = [&](std::int64_t block, int worker) {
    Showdown showdown(hands);
    parts[worker] = {};
    for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
      showdown.rank(board | draws[i].cards);
      add_board(showdown, holes, other, draws[i].count, parts[worker]);
    }
  };
  parallel_for(blocks.count(), execution, "enumerating", work,
               [&](std::int64_t, int worker) { total.add(parts[worker]); });

  // A hand fares on a renamed board as the hand renamed back does on the board that was counted.
  HandEquities equities;
  equities.fill(std::numeric_limits<double>::quiet_NaN());
  for (const int hole : holes) {
    const CardSet hand = all_holes[hole].cards();
    if (own.weights[hole] == 0 || other.without(hand).combos() == 0) continue;
    double won = 0;
    double dealt = 0;
    for (const SuitRenaming& renaming : symmetries) {
      won += total.won[hole_index(renaming(hand))];
      dealt += total.dealt[hole_index(renaming(hand))];
    }
    equities[hole] = std::clamp(won / dealt, 0.0, 1.0);
  }
  return equities;
}

}  // namespace alphapo
