#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/solver/detail/board_tree.h"
#include "alphapo/solver/detail/cell_table.h"
#include "alphapo/solver/detail/move_tree.h"

namespace alphapo::inline solver {

/// A point of a subgame.
struct Point {
  int node = MoveTree::root;
  int board = BoardTree::root;
  SuitRenaming renaming;  ///< turns the cards that were really dealt into those of the board that stands for them
};

/// A decision on the way to a point, with the place of the move that was made there.
struct MoveMade {
  Point point;
  int move = 0;
};

/// For each move of a decision, the chance that each hand makes it.
using MoveShares = std::vector<ByHand>;

/// The rest of a hand for two seats with known ranges, and a strategy for both: the average of a `SubgameSolver`'s
/// iterations. The betting is the same on every board, so the two trees are kept apart.
class Subgame {
 public:
  struct Setup {
    Betting start;
    CardSet board;
    BySeatAndHand weights;  ///< by the `HandList` of the rules; no reach may ever be larger
    RaiseChooser raises;
    Rake rake;
    SuitGroup symmetries = all_suit_renamings();  ///< that may merge cards, where the board and the weights allow it
  };

  /// Hands that must play a decision in a given way.
  struct Lock {
    int node = 0;
    int board = 0;
    std::vector<int> places;     ///< in the row of the seat to act
    std::vector<float> chances;  ///< of each move
  };

  /// Lays out the trees, but leaves the strategy without memory until `make_room`.
  explicit Subgame(const Setup& setup);

  const MoveTree& moves() const { return moves_; }
  const BoardTree& boards() const { return boards_; }
  const HandList& hands() const { return hands_; }
  const ByHand& weights(int seat) const { return weights_[seat]; }
  const MoveTree::Node& node(const Point& point) const { return moves_[point.node]; }

  /// The point after the move at this place among those of a decision.
  Point after_move(const Point& point, int move) const;
  /// The point after a card is dealt, which must not be on the board.
  Point after_card(const Point& point, Card card) const;
  /// The same for the board alone. It leaves the node as it is.
  Point with_card(const Point& point, Card card) const;

  /// A hand that the seat cannot hold there makes no move.
  MoveShares strategy(const Point& point) const;
  void set_strategy(const Point& point, const MoveShares& shares);
  /// The same for any numbers that are laid out as the strategy is.
  MoveShares read(const CellTable& table, const Point& point) const;
  void write(CellTable& table, const Point& point, const MoveShares& numbers) const;
  /// For each place in a seat's row at a point, the hand that was really dealt.
  std::vector<int> real_hands(const Point& point, int seat) const;

  /// Where two locks name one hand, the later one holds. The symmetries must leave the point and the hands as they are.
  /// Returns whether the seat to act holds any of the hands.
  bool lock(const Point& point, std::span<const CardSet> hands, std::vector<float> chances);
  const std::vector<Lock>& locks_on(int board) const { return locks_[board]; }

  /// The numbers of a seat's hands in the order of their row at a point, and back again.
  std::vector<float> to_row(const Point& point, int seat, const ByHand& numbers) const;
  ByHand from_row(const Point& point, int seat, std::span<const float> row) const;

  /// A decision's cells hold `row_step` hands for its first move, the same hands for its second, and so on.
  std::size_t first_cell(int board, const MoveTree::Node& node) const {
    const auto width = static_cast<std::size_t>(boards_[board].seats[node.seat].width());
    return starts_[board].cells[node.seat] + node.first_row * width;
  }
  static std::size_t cell_of(int place, int move, int move_count) {
    return static_cast<std::size_t>(place / row_step * move_count + move) * row_step + place % row_step;
  }
  std::size_t cell_count() const { return cell_count_; }
  /// Those of the boards up to this level, which come first.
  std::size_t cell_count(int level) const;
  /// The place of a decision on a board among all of them.
  std::size_t decision_of(int board, const MoveTree::Node& node) const {
    return starts_[board].decision + node.decision;
  }
  std::size_t decision_count() const { return decision_count_; }

  /// Starts with every move equally likely.
  void make_room(Precision precision);
  const CellTable& averages() const { return averages_; }
  CellTable& averages() { return averages_; }

  /// The most that the trees and the locks have held, which leaves out the strategy.
  double layout_bytes() const;

 private:
  struct Start {
    std::array<std::size_t, seat_count> cells{};
    std::size_t decision = 0;
  };

  HandList hands_;
  BySeatAndHand weights_;
  MoveTree moves_;
  BoardTree boards_;
  std::vector<Start> starts_;  // by board
  std::size_t cell_count_ = 0;
  std::size_t decision_count_ = 0;
  std::vector<std::vector<Lock>> locks_;  // by board
  CellTable averages_;
};

}  // namespace alphapo::inline solver
