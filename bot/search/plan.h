#pragma once

#include <memory>
#include <vector>

#include "alphapo/poker/deal.h"
#include "alphapo/solver/detail/safe_solution.h"

namespace alphapo::inline bot {

/// Search renames the suits before it solves, so that boards which differ by suit names alone share a solution. This
/// marks cards, or numbers for each hand, that go by the new names. Whatever lacks it goes by the suits as dealt.
template <typename T>
struct Renamed {
  T value;
};

/// The cards of each street come in a standard order.
Renamed<CardList> rename_board(const CardList& board, const SuitRenaming& renaming, const Rules& rules);

/// A decision inside a solution. Its points turn the suits as dealt into those that were solved.
struct Plan {
  const Subgame& game() const { return solution->game(); }
  /// Both ranges here.
  BySeatAndHand ranges() const;
  /// Numbers for a seat's hands, by the suit names of the board that stands for the real one here.
  Renamed<ByHand> renamed(int seat, const ByHand& numbers) const;

  std::shared_ptr<const SafeSolution> solution;
  Point point;
  std::vector<MoveMade> steps;  ///< from its root
};

}  // namespace alphapo::inline bot
