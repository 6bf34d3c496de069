#pragma once

#include <span>
#include <vector>

#include "alphapo/base/detail/team.h"
#include "alphapo/poker/range.h"
#include "alphapo/solver/detail/subgame.h"

namespace alphapo::inline solver {

/// How the seat whose values are wanted plays during a walk.
enum class Pass {
  evaluate,  ///< by the average strategy, as the other seat does
  respond,   ///< as well as it can against that, within its locks
  improve,   ///< by its regrets, as the other seat does, and learning from the result
  recall,    ///< as in `evaluate`, and making up regrets that stand for that strategy
};

class WalkScratch;
struct Update;

/// Works out counterfactual values: what each hand wins over the whole hand, summed over the other seat's hands by
/// their reach. The results do not depend on the number of threads. One instance serves one caller at a time.
class SubgameWalker {
 public:
  /// The game must outlive it.
  SubgameWalker(const Subgame& game, int threads);
  ~SubgameWalker();

  /// The most that an instance holds.
  static double bytes_needed(const Subgame& game, int threads);

  /// `reach` is the other seat's at the point. `pass` is `evaluate` or `respond`.
  ByHand values(Pass pass, int seat, const Point& point, const ByHand& reach);
  /// From the root, with `Pass::improve` or `Pass::recall`.
  ByHand update(Pass pass, int seat, const ByHand& reach, const Update& update);

 private:
  ByHand walk(Pass pass, int seat, const Point& point, const ByHand& reach, const Update& update);

  const Subgame& game_;
  std::vector<WalkScratch> scratch_;
  Team team_;
};

/// The sum over the hands of the products of two numbers.
double dot(const ByHand& first, const ByHand& second);
/// Multiplies each hand's reach by its chance of a move.
void scale(ByHand& reach, const ByHand& chances);
/// What is left of both seats' reach after some moves by the game's strategy.
BySeatAndHand reach_along(const Subgame& game, BySeatAndHand reach, std::span<const MoveMade> steps);
/// The hands must be those of hold'em.
Range as_range(const ByHand& weights);

/// For each hand, the sum of `reach` over the hands that share no card with it. A value over this is the hand's mean.
ByHand reach_apart(const HandList& hands, const ByHand& reach);

/// Card removal subtracts sums of floats. Of a range that is blocked but for less than this share, only rounding is
/// left.
inline constexpr double least_unblocked_share = 1e-4;

/// Turns counterfactual values into means, given the other seat's reach. A hand that meets too little gets `unknown`.
ByHand mean_values(const HandList& hands, ByHand values, const ByHand& reach, float unknown = 0);

}  // namespace alphapo::inline solver
