#pragma once

#include <span>
#include <vector>

#include "alphapo/solver/detail/move_tree.h"

/// From real bets to the sizes of a tree, by the pseudo-harmonic rule of Ganzfried and Sandholm, "Action Translation in
/// Extensive-Form Games with Large Action Spaces" (2013).
namespace alphapo::inline solver {

/// What a move adds to a call, as a share of the pot after that call. A raise must have its amount.
double share_of_pot(const Betting& betting, Move move);

/// A size counts as the `lower` of its neighbours in a list with this chance, and otherwise as the `upper`.
struct Neighbours {
  int lower = 0;
  int upper = 0;
  double chance_of_lower = 1;
};

/// The sizes are shares of the pot, in rising order. One that lies beyond them counts as the nearest.
Neighbours neighbours_of(double size, std::span<const double> sizes);

/// A decision of a tree that stands for a real one, with some weight.
struct TreeLine {
  int node = MoveTree::root;
  double weight = 1;
};

/// Follows real betting through a tree that starts with the hand.
///
/// The rule is random. Drawing from it would make a bot's answer depend on more than it sees, so this keeps every line
/// that the betting might count as.
class Translator {
 public:
  /// The tree must outlive it.
  Translator(const MoveTree& tree, const Rules& rules);

  /// The lines on which the same seat is to act on the same street. Their weights add up to at most 1. The rest is that
  /// of lines whose street has ended because a small raise counted as a call, or everything if no line is left.
  std::vector<TreeLine> lines_of(const Betting& betting) const;
  /// The real total for the raise that leads to `node`. A raise must be legal.
  int total_for(int node, const Betting& betting) const;

 private:
  /// Passes over the deals up to the street of the betting.
  int on_street(int node, const Betting& betting) const;
  bool fits(int node, const Betting& betting) const;
  void follow(TreeLine line, const Betting& betting, Move move, std::vector<TreeLine>& onward) const;

  const MoveTree& tree_;
  std::vector<double> sizes_;  // by node, of the move that leads there
  std::vector<bool> is_most_;  // likewise: whether it is the largest raise that is legal
};

}  // namespace alphapo::inline solver
