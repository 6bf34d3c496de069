#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>

#include "alphapo/bot/search_bot.h"
#include "alphapo/solver/detail/safe_solution.h"

namespace alphapo::inline bot {

/// Tells apart all that a solve depends on. Stacks and blinds may change from hand to hand.
std::string situation_key(const Betting& betting, const CardList& board);

/// A decision inside a solution.
struct Plan {
  const Subgame& game() const { return solution->game(); }
  /// Both ranges here.
  BySeatAndHand ranges() const;

  std::shared_ptr<const SafeSolution> solution;
  Point point;
  /// The decisions on the way from its root, each with the place of the move that was made.
  std::vector<std::pair<Point, int>> steps;
};

/// Finds the solution that `search` plays a decision by. The answer depends on the betting and the board alone: the
/// first solve starts where its street does, and another starts after each move that the one before did not foresee.
class SearchPlanner {
 public:
  /// `solving` counts the solves in progress, over all the instances that share the cores.
  SearchPlanner(Bot& base, const Rules& rules, const SearchSettings& settings,
                std::shared_ptr<std::atomic<int>> solving);

  /// The first street on which it searches.
  static int first_street(const Rules& rules, const SearchSettings& settings);
  int first_street() const { return first_street_; }

  /// For the seat to act, on `first_street` or later.
  Plan plan(const Betting& betting, const CardList& board);

 private:
  using Solution = std::shared_ptr<const SafeSolution>;

  /// The renaming of suits that gives the first solve's board its standard form, so that boards which differ by suit
  /// names alone are played alike.
  SuitRenaming standard_renaming(const CardList& board) const;
  Plan first_plan(int seat, const Betting& start, const CardList& board);
  /// `board` is that of the betting before the move.
  Plan plan_after(const Plan& before, int seat, const Betting& state, Move move, const CardList& board);
  /// Solves unless the answer is at hand. `complete` fills in the problem's ranges and estimates.
  Solution solution_of(int seat, const Betting& start, const CardList& board, const SuitGroup& symmetries,
                       const std::function<void(SafeSolution::Problem&)>& complete);

  Bot& base_;
  SearchSettings settings_;
  int first_street_;
  std::array<int, max_streets> board_sizes_{};
  SuitGroup renamings_;  // that the deck and the base allow
  std::shared_ptr<std::atomic<int>> solving_;

  // A best response asks about every line on one board in turns, so all the solutions of the last board are kept.
  std::string kept_board_;
  std::map<std::string, Solution> kept_;
};

}  // namespace alphapo::inline bot
