#include <algorithm>
#include <limits>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/equity.h"
#include "alphapo/poker/equity/two_ranges.h"

namespace alphapo {
namespace {

constexpr int full_board = 5;

/// For each of `all_holes`, the weight of the deals that it is part of, and of those that it wins, with a tie as half.
struct DealsByHand {
  void add(const DealsByHand& other) {
    for (int hole = 0; hole < hole_count; ++hole) {
      won[hole] += other.won[hole];
      dealt[hole] += other.dealt[hole];
    }
  }

  /// A hand fares on a renamed board as the hand renamed back does on the board that was counted.
  double equity_of(CardSet hand, const SuitGroup& symmetries) const {
    double all_won = 0;
    double all_dealt = 0;
    for (const SuitRenaming& renaming : symmetries) {
      const int hole = hole_index(renaming(hand));
      all_won += won[hole];
      all_dealt += dealt[hole];
    }
    return std::clamp(all_won / all_dealt, 0.0, 1.0);
  }

  HandEquities won{};
  HandEquities dealt{};
};

/// Sets every hand against the second range, on every board.
DealsByHand count_deals_by_hand(const TwoRanges& ranges, const Execution& execution) {
  std::vector<int> holes;
  for (const CardSet hand : ranges.hands()) holes.push_back(hole_index(hand));

  const auto add_board = [&](const Showdown& showdown, int times, DealsByHand& deals) {
    const TwoRanges::ByPlace against = ranges.weights_in(showdown, 1, times);
    const auto hole_at = [&](int place) { return holes[showdown.candidate(place)]; };
    // A weaker hand is in both sums of the sweep, and an equal hand in one.
    const auto add_half = [&](int place, double weight) { deals.won[hole_at(place)] += weight / 2; };
    CardSums<double> sums;
    showdown.sweep(against.data(), sums, add_half, add_half);
    for (int place = 0; place < showdown.size(); ++place)
      deals.dealt[hole_at(place)] += sums.apart_from(showdown.slots(place), against[place]);
  };
  return ranges.sum_over_boards<DealsByHand>(execution, add_board);
}

}  // namespace

HandEquities equity_by_hand(const Range& range, const Range& against, CardSet board, CardSet dead,
                            const Execution& execution) {
  if (board.size() > full_board) fail("a board has at most {} cards, not {}", full_board, board.size());
  require_disjoint(std::array{board, dead});
  const Range own = range.without(board | dead);
  const Range other = against.without(board | dead);
  const TwoRanges ranges(own, other, board, dead);
  const DealsByHand deals = count_deals_by_hand(ranges, execution);

  HandEquities equities;
  equities.fill(std::numeric_limits<double>::quiet_NaN());
  for (const CardSet hand : ranges.hands()) {
    const int hole = hole_index(hand);
    if (own.weights[hole] == 0) continue;
    const Range free = other.without(hand);
    if (free.combos() == 0) continue;
    const bool is_lost_in_rounding = free.total() / other.total() < TwoRanges::least_free_share;
    equities[hole] = is_lost_in_rounding ? equity_by_hand(Range::only(hand), free, board, dead, execution)[hole]
                                         : deals.equity_of(hand, ranges.symmetries());
  }
  return equities;
}

}  // namespace alphapo
