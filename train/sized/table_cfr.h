#pragma once

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/train/sized/table_dealer.h"
#include "alphapo/train/sized/table_game.h"

namespace alphapo::inline train {

/// Monte Carlo CFR with external sampling (Lanctot, Waugh, Zinkevich and Bowling, 2009) for any number of seats, with
/// the linear weights and the pruning of Brown and Sandholm, "Superhuman AI for Multiplayer Poker" (2019).
///
/// An iteration is one deal, walked once for each seat. Threads share the tables without locks, so with more than one
/// the result varies from run to run.
class TableCfr {
 public:
  /// Both must outlive it. `stake` is about the most that a seat can lose, in the units of the game's payoff. Without
  /// `whole_game`, there is an average strategy before the flop only.
  TableCfr(const TableGame& game, BucketRows& rows, double stake, bool whole_game, std::uint64_t seed);

  void iterate(std::int64_t count, const Execution& execution);

  /// The chance of each move of a decision: by the average strategy, or else by the current one. None if the walks have
  /// found nothing to choose by.
  std::vector<double> chances(int node, int bucket) const;
  /// What each seat gains on average when all play by `chances`.
  std::vector<Estimate> values(const Execution& execution) const;

  LargeVector<float> regrets;  ///< by cell: how much more the move would have won
  LargeVector<double> sums;    ///< by cell: the move's weighted chances so far
  std::int64_t iterations = 0;

 private:
  class Walk;

  int play_out(const TableDeal& deal, Rng& rng) const;

  const TableGame& game_;
  BucketRows& rows_;
  float stake_;
  std::uint64_t seed_;
};

}  // namespace alphapo::inline train
