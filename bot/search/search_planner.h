#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "alphapo/bot/search/plan.h"
#include "alphapo/bot/search_bot.h"

namespace alphapo::inline bot {

/// Tells apart all that a solve depends on. Stacks and blinds may change from hand to hand.
std::string situation_key(const Betting& betting, const CardList& board);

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

  /// What a solve takes for granted. `SafeSolution::Problem` explains the two.
  struct Premises {
    std::array<Renamed<ByHand>, seat_count> ranges;
    std::function<Renamed<ByHand>(Subgame&)> estimates;
  };
  /// They are dear, so they are found only for a solve that is not at hand. It may use this many threads.
  using FindPremises = std::function<Premises(int threads)>;

  /// The renaming of suits that gives the first solve's board its standard form, so that boards which differ by suit
  /// names alone are played alike.
  SuitRenaming standard_renaming(const CardList& board) const;
  Plan first_plan(int seat, const Betting& start, const CardList& board);
  void make_room();
  Premises premises_from_base(int seat, const Betting& start, const Renamed<CardList>& board, int threads) const;
  /// For a raise that `before` did not foresee. `board` is that of the betting before it.
  Plan plan_after(const Plan& before, int seat, const Betting& state, Move raise, const CardList& board);
  static Premises premises_after_raise(const Plan& before, int seat, int threads);
  /// Solves unless the answer is at hand.
  Solution solution_of(int seat, const Betting& start, const Renamed<CardList>& board, const SuitGroup& symmetries,
                       const FindPremises& find_premises);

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
