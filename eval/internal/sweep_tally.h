#pragma once

#include <vector>

#include "alphapo/eval/internal/paired_samples.h"
#include "alphapo/eval/sweep.h"

namespace alphapo {

/// How one game of a sweep ended for the bot.
struct SweepGame {
  enum Ending : std::uint8_t { win, draw, loss, fold };

  Ending ending = draw;
  int chips = 0;
};

/// Adds up a sweep, a whole deal at a time. All its sums are whole numbers, so their order does not matter.
class SweepTally {
 public:
  SweepTally(const std::vector<double>& risks, int games_a_deal);

  /// `games` holds those of the first risk value, then those of the second, and so on.
  void add_deal(std::span<const SweepGame> games);
  /// With the deals of the other processes.
  SweepResult result(const Cluster& cluster) &&;

 private:
  int games_a_deal_;
  std::vector<SweepRow> rows_;
  std::vector<std::size_t> place_;   // of each row by risk, which puts rows that play alike side by side
  std::vector<std::int64_t> chips_;  // of the current deal, by place
  PairedSamples paired_;
};

/// Replaces the sums of a whole-number sample with those over all the processes.
void add_up(const Cluster& cluster, Moments& sample);

}  // namespace alphapo
