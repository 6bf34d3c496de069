#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/range.h"

namespace alphapo::inline poker {

/// Two ranges that meet on every way to finish a board. Each board's hands are ranked once, and of the boards that
/// differ by suit names alone, one stands for all.
class TwoRanges {
 public:
  /// A sweep finds the hands that are free by taking the blocked ones from all. If less than this share of the weight
  /// is left, rounding spoils it.
  static constexpr double least_free_share = 1e-9;

  /// A number for each place of a `Showdown`.
  using ByPlace = std::array<double, hole_count>;

  /// No hand of either range may need a card of the board, or a dead one.
  TwoRanges(const Range& first, const Range& second, CardSet board, CardSet dead);

  /// Those that either player may hold. They are the candidates of each `Showdown`.
  const std::vector<CardSet>& hands() const { return hands_; }
  /// The renamings that leave the board, the dead cards and both ranges as they are.
  const SuitGroup& symmetries() const { return symmetries_; }

  /// A player's range in the order of a showdown, `times` over. The places past its size are not set.
  ByPlace weights_in(const Showdown& showdown, int player, int times = 1) const {
    ByPlace ordered;
    for (int place = 0; place < showdown.size(); ++place)
      ordered[place] = times * weights_[player][showdown.candidate(place)];
    return ordered;
  }

  /// Calls `add_board(showdown, times, tally)` for each complete board, which stands for `times` boards. A `Tally`
  /// starts empty and can `add` another. The sum is the same on any number of threads.
  template <typename Tally, typename AddBoard>
  Tally sum_over_boards(const Execution& execution, const AddBoard& add_board) const {
    const std::vector<Orbit> draws = ways_to_finish();
    const Blocks blocks{std::ssize(draws), boards_a_block};
    std::vector<PerWorker<Tally>> parts(std::min<std::int64_t>(execution.thread_count(), blocks.count()));
    const auto work = [&](std::int64_t block, int worker) {
      Showdown showdown(hands_);
      Tally& part = parts[worker].value;
      part = {};
      for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
        showdown.rank(board_ | draws[i].cards);
        add_board(showdown, draws[i].count, part);
      }
    };
    Tally total;
    const auto gather = [&](std::int64_t /*block*/, int worker) { total.add(parts[worker].value); };
    parallel_for(blocks.count(), execution, "enumerating", work, gather);
    return total;
  }

 private:
  static constexpr int boards_a_block = 256;

  std::vector<Orbit> ways_to_finish() const;

  CardSet board_;
  CardSet dead_;
  std::vector<CardSet> hands_;
  std::array<std::vector<double>, 2> weights_;  // by player, then by hand
  SuitGroup symmetries_;
};

}  // namespace alphapo::inline poker
