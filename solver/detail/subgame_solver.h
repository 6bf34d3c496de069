#pragma once

#include <vector>

#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo::inline solver {

/// Discounted CFR with alternating updates (Brown and Sandholm, "Solving Imperfect-Information Games via Discounted
/// Regret Minimization", 2019). It keeps the regrets, and leaves the average strategy in the game.
class SubgameSolver {
 public:
  /// The game must outlive it, and have its locks. Its strategy starts afresh.
  SubgameSolver(Subgame& game, int threads, Precision precision);

  /// The most that it and the game's strategy hold.
  static double bytes_needed(const Subgame& game, int threads, Precision precision);

  /// Starts from the strategy that has been put into the game. Call it before the first iteration.
  void resume();

  /// One iteration, against the game's own weights.
  void iterate();

  /// The two steps of that, for a caller who changes a range as it goes: after `begin_iteration`, each seat is improved
  /// once against the other's reach. Returns the seat's values.
  void begin_iteration();
  ByHand improve(int seat, const ByHand& reach);

  int iterations() const { return iterations_; }
  /// What this iteration keeps of a regret.
  float discounted(float regret) const;
  /// This iteration's share in the average strategy.
  double newest_share() const { return newest_share_; }
  SubgameWalker& walker() { return walker_; }

 private:
  /// Regret matching circles an equilibrium, and the average nears it only as the laps add up. This moves the current
  /// strategy to the average, from where the circles are far smaller.
  void recentre();
  void write_locks();

  Subgame& game_;
  SubgameWalker walker_;
  CellTable regrets_;
  std::vector<float> log_weights_;

  int iterations_ = 0;
  float positive_discount_ = 0;
  double newest_share_ = 1;
  double log_weight_ = 0;
};

}  // namespace alphapo::inline solver
