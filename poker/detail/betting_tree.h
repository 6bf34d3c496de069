#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "alphapo/poker/betting.h"

namespace alphapo::inline poker {

/// Every betting sequence of a game, in depth-first order, without the cards.
class BettingTree {
 public:
  static constexpr int root = 0;

  struct Node {
    static constexpr int none = -1;

    bool finished() const { return decision == none; }
    bool allows(Action action) const { return child(action) != none; }
    int child(Action action) const { return children[index_of(action)]; }

    /// What seat 0 wins in a finished hand. `showdown` is 1 if its cards are the better, -1 if the worse, and else 0.
    int payoff(int showdown) const {
      assert(finished() && showdown >= -1 && showdown <= 1);
      return payoffs[showdown + 1];
    }

    std::array<int, all_actions.size()> children{none, none, none};  ///< by action; `none` where it is not legal
    int decision = none;  ///< its place among the decisions of its street; `none` when the hand is over
    std::int8_t street = 0;
    std::int8_t seat = 0;
    std::array<int, 3> payoffs{};  ///< of seat 0, when the hand is over: with worse, equal and better cards
  };

  explicit BettingTree(const Rules& rules);

  const Node& operator[](int node) const { return nodes_[node]; }
  int decisions(int street) const { return decisions_[street]; }
  /// The node that some betting leads to. Throws if this game has none.
  const Node& find(const Betting& betting) const;

 private:
  /// Appends the node for `state` and all those below it, and returns its place.
  int add(const Betting& state);

  std::vector<Node> nodes_;
  std::array<int, max_streets> decisions_{};
};

/// What `BettingTree::decisions` would give for each street, without building the tree.
std::array<double, max_streets> count_decisions(const Rules& rules);

}  // namespace alphapo::inline poker
