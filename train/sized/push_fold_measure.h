#pragma once

#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/train/sized/table_game.h"

/// In push/fold each seat decides once. So all that there is to know of a strategy is, for each decision and starting
/// hand, how much better it is to go in than to fold. Those numbers give both the regrets and a best response.
namespace alphapo::inline train {

/// One number for each starting hand at each decision that has a choice.
class ByChoice {
 public:
  ByChoice(const TableGame& game, double value) : numbers_(game.preflop_cells, value) {}

  double& at(const TableStep& step, int hand) { return numbers_[step.first_cell_of(hand)]; }
  double at(const TableStep& step, int hand) const { return numbers_[step.first_cell_of(hand)]; }

 private:
  std::vector<double> numbers_;
};

/// Calls `visit(step, hand)` for each of those.
template <typename Visit>
void for_each_choice(const TableGame& game, const Visit& visit) {
  for (const TableStep& step : game.steps) {
    for (int hand = 0; hand < starting_hand_count && step.offers_fold; ++hand) visit(step, hand);
  }
}

struct PushFoldMeasure {
  /// What going in gains over folding, times the chance of being there with that hand.
  ByChoice advantages;
  BySeat<double> values{};
};

/// For two seats, from the table of starting hands.
class ExactPushFold {
 public:
  /// The game must outlive it, and settle its all-ins by that table.
  explicit ExactPushFold(const TableGame& game);

  /// The chances are those of going in.
  PushFoldMeasure measure(const ByChoice& chances) const;

 private:
  using ByStartingHand = std::array<double, starting_hand_count>;

  /// What each hand of `seat` gains from `node` on, summed over the other's hands by their `reach`.
  ByStartingHand values_from(int node, int seat, const ByStartingHand& reach, const ByChoice& chances,
                             ByChoice& advantages) const;

  const TableGame& game_;
  /// By ending, seat and the other's hand: what each hand gains, times the chance that the two meet.
  std::map<std::uint32_t, std::array<std::vector<ByStartingHand>, seat_count>> payoffs_;
};

/// For any number of seats, from a sample of whole deals, so that every folded card counts.
class SampledPushFold {
 public:
  struct Sample {
    std::uint64_t stream = 0;
    std::int64_t first_block = 0;
    std::int64_t blocks = 0;
    /// Whether to add some deals in which players go in at random. They count only after four all-ins, where real
    /// deals may be too rare to tell aces from anything else.
    bool fills_rare_lines = false;
  };

  /// The game must outlive it.
  SampledPushFold(const TableGame& game, std::uint64_t seed);

  std::int64_t deals_a_block() const { return deals_a_block_; }
  PushFoldMeasure measure(const ByChoice& chances, const Sample& sample, const Execution& execution) const;

 private:
  class Tally;

  const TableGame& game_;
  std::uint64_t seed_;
  std::int64_t deals_a_block_;
};

}  // namespace alphapo::inline train
