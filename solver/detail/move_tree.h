#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "alphapo/poker/betting.h"
#include "alphapo/solver/rake.h"

namespace alphapo::inline solver {

/// Gives the totals that the seat to act may raise to. It is asked only where a raise is legal.
using RaiseChooser = std::function<std::vector<int>(const Betting&)>;

/// Gives all the moves of a decision: a fold, a call, then the raises from the least up, as far as each is offered.
using MoveChooser = std::function<std::vector<Move>(const Betting&)>;

/// The betting from some point to the end of the hand, without the cards.
class MoveTree {
 public:
  static constexpr int root = 0;
  static constexpr int max_moves = 16;  ///< at one decision
  static constexpr int max_nodes = 2'000'000;
  static constexpr int max_depth = 200;

  enum class Kind : std::uint8_t { decision, deal, fold, showdown };

  struct Node {
    int child(int index) const { return first_child + index; }

    Kind kind = Kind::decision;
    std::uint8_t seat = 0;   ///< of a decision
    std::uint8_t level = 0;  ///< how many streets have begun since the root
    std::uint8_t child_count = 0;
    int first_child = 0;  ///< the children are neighbours: a fold, a call, then the raises from the least up
    int parent = root;
    Move move;  ///< that led here, if the parent is a decision

    int decision = 0;   ///< its place among the decisions of its level
    int first_row = 0;  ///< how many moves its seat has at the earlier decisions of its level

    /// With two seats: what each wins over the whole hand with the better cards, and with the worse. A tie gives their
    /// mean, and after a fold the two are equal.
    std::array<float, seat_count> win{};
    std::array<float, seat_count> loss{};
  };

  /// How much one street holds, over all the lines that reach it.
  struct Level {
    int nodes = 0;
    int decisions = 0;
    int deals = 0;
    BySeat<int> rows{};  ///< the moves of all the decisions of each seat
  };

  /// For two seats, which may always fold and call. Throws if the tree would pass one of the limits above.
  MoveTree(const Betting& start, const RaiseChooser& raises, const Rake& rake);
  /// For any number of seats. The chooser is asked in the order of `for_each_node`. A deal after the first `streets`
  /// has no child.
  MoveTree(const Betting& start, const MoveChooser& moves, int streets, const Rake& rake = {});

  const Node& operator[](int node) const { return nodes_[node]; }
  int size() const { return static_cast<int>(nodes_.size()); }
  const std::vector<Level>& levels() const { return levels_; }
  /// The most by which two results of one seat can differ.
  int largest_pot() const { return largest_pot_; }
  /// The most ways in which one street's betting, once it has begun, can lead to the next card.
  int most_deals_of_a_line() const { return most_deals_of_a_line_; }
  /// The place of a move among those of a decision, or -1. A raise must have its amount.
  int find(int node, Move move) const;

  /// Visits `node` and those below it, each before its children, with the betting there.
  using Visit = std::function<void(int node, const Betting&)>;
  void for_each_node(const Betting& betting, const Visit& visit, int node = root) const;

 private:
  class Builder;

  std::vector<Node> nodes_;
  std::vector<Level> levels_;
  int largest_pot_ = 1;
  int most_deals_of_a_line_ = 0;
};

}  // namespace alphapo::inline solver
