#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "alphapo/base/execution.h"
#include "alphapo/model/strategy.h"

namespace alphapo {

struct SolveSettings {
  Rules rules = preset_rules("limit");
  /// In all, those before a resume included. With neither this nor `minutes`, a number that suits the game.
  std::int64_t iterations = 0;
  double minutes = 0;  ///< of iterating, in this run
  int buckets = 384;   ///< hold'em only: on each street after the flop
  std::uint64_t seed = 1;
  /// A file to keep up to date as it goes, if any. Unless the run resumes, an earlier checkpoint there gets a number
  /// after its name, and any other file is an error.
  std::string checkpoint;
  double checkpoint_seconds = 30;
  bool resume = false;
};

struct Solution {
  Strategy strategy;
  std::int64_t iterations = 0;
  std::optional<double> value;  ///< small games only: the chips that the first to act wins
};

/// Self-play toward a Nash equilibrium: CFR+ for small games, and Monte Carlo CFR over a card abstraction for hold'em.
/// The latter repeats exactly on one thread only. When stopped, it writes its checkpoint and throws `Interrupted`.
/// Throws at once if the process cannot get the memory that the game needs.
Solution solve(const SolveSettings& settings, const Execution& execution = {});

}  // namespace alphapo
