#pragma once

#include <array>
#include <vector>

#include "alphapo/poker/betting.h"

namespace alphapo {

/// Every betting sequence of a game, in depth-first order, without the cards. Node 0 is the start.
class BettingTree {
 public:
  struct Node {
    std::array<int, 3> children{-1, -1, -1};  ///< by action; -1 where it is not legal
    int decision = -1;                        ///< its place among the decisions of its street; -1 when the hand is over
    std::int8_t street = 0;
    std::int8_t seat = 0;
    std::int8_t folder = -1;
    int stake = 0;  ///< what the loser pays, when the hand is over
  };

  explicit BettingTree(const Rules& rules);

  const Node& operator[](int node) const { return nodes_[node]; }
  int decisions(int street) const { return decisions_[street]; }
  const Node& find(const Betting& betting) const;

 private:
  int add(const Betting& state);

  std::vector<Node> nodes_;
  std::array<int, max_streets> decisions_{};
};

/// What `BettingTree::decisions` would give for each street, without building the tree.
std::array<double, max_streets> count_decisions(const Rules& rules);

}  // namespace alphapo
