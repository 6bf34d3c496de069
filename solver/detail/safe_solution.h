#pragma once

#include <atomic>
#include <functional>

#include "alphapo/solver/detail/subgame.h"

namespace alphapo::inline solver {

/// A strategy for one seat in the rest of a hand, by the gadget of safe re-solving (Burch, Johanson and Bowling,
/// "Solving Imperfect Information Games Using Decomposition", 2014; Brown and Sandholm, arXiv 1705.02955).
///
/// Solving against an assumed range leaves the seat open to every hand that the assumption rules out. So here the
/// opponent also chooses, for each hand, between entering the subgame and taking an estimate of what that hand is
/// worth. The strategy tends to the least sum, over all deals, of
///
///     (the hand's assumed weight, scaled to a mean of 1/2) * value + max(value, estimate),
///
/// where `value` is what the opponent's hand wins by a best response. That is not the papers' guarantee, which holds
/// each hand to its estimate: the first term lets one hand gain where others lose more, and an estimate may be too low.
class SafeSolution {
 public:
  struct Problem {
    Betting start;
    CardSet board;
    int seat = 0;
    BySeatAndHand ranges;  ///< the seat's own, and the one that is assumed for the opponent; either may be empty
    RaiseChooser raises;
    SuitGroup symmetries;
    /// Gives the estimates: what each hand of the opponent wins over the whole hand, on average. It may overwrite the
    /// game's strategy. Without it, they come from the first part of the solve.
    std::function<ByHand(Subgame&)> estimates;
    int iterations = 1;
    int threads = 1;
    const std::atomic<bool>* stop = nullptr;  ///< once it is raised, the solve throws `Interrupted`
  };

  /// Both seats get a strategy for every hand that the board allows, whatever the ranges.
  explicit SafeSolution(const Problem& problem);

  const Subgame& game() const { return game_; }
  /// At the root: the seat's own range, and the one that it ended up playing against.
  const BySeatAndHand& ranges() const { return ranges_; }

 private:
  BySeatAndHand ranges_;
  Subgame game_;
};

}  // namespace alphapo::inline solver
