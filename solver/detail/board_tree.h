#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/detail/suit_symmetry.h"
#include "alphapo/poker/rules.h"

namespace alphapo::inline solver {

/// One number for each hand of a `HandList`.
using ByHand = std::vector<float>;
using BySeatAndHand = std::array<ByHand, seat_count>;

/// Every hand of one or two cards that a game can deal. Those of hold'em stand in the order of `all_holes`.
class HandList {
 public:
  explicit HandList(const Rules& rules);

  const std::vector<CardSet>& all() const { return hands_; }
  int size() const { return static_cast<int>(hands_.size()); }
  CardSet operator[](int hand) const { return hands_[hand]; }
  int index(CardSet hand) const { return index_of_key_[key_of(hand)]; }

 private:
  static int key_of(CardSet hand);

  std::vector<CardSet> hands_;
  std::vector<std::uint16_t> index_of_key_;
};

/// A row of numbers has one for each hand of a seat on a board, and is padded to a multiple of this many.
inline constexpr int row_step = 16;

/// The hands that one seat may hold on one board, in the order of a row. On a complete board the weakest comes first.
///
/// At least one place of padding follows them. The first of those, `count`, always holds 0 where a row is read through
/// an index, so an index that has nothing to point at points there.
struct SeatedHands {
  using Places = std::vector<std::uint16_t>;

  int width() const { return static_cast<int>(slots.size()); }

  int count = 0;
  Places hands;                  ///< in the `HandList`, without padding
  std::vector<HandSlots> slots;  ///< its cards
  Places in_other_seat;          ///< where the other seat has the same hand
  Places in_parent;              ///< where the board before this card has each hand
  Places of_parent;              ///< where this board has each hand of that one
  Places tie_ends;               ///< on a complete board, the place after each strength that either seat has
  Places orbits;  ///< the first place whose hand differs only by suit names; empty if no two cards to come merge
};

/// A board, standing for all those that differ from it by suit names alone.
struct DealtBoard {
  CardSet cards;
  int level = 0;   ///< how many cards have been dealt since the root
  int copies = 1;  ///< how many of its parent's next cards it stands for
  int first_child = 0;
  int child_count = 0;
  float chance = 0;      ///< of each next card, given two hands
  SuitGroup symmetries;  ///< the renamings that leave the ranges, and each card dealt so far, as they are
  std::array<SeatedHands, seat_count> seats;
};

/// Every way to finish a board, one card at a time.
class BoardTree {
 public:
  static constexpr int root = 0;

  /// A hand without weight is left out. `symmetries` are the renamings that may be used if the cards and weights allow.
  BoardTree(const Rules& rules, const HandList& hands, const BySeatAndHand& weights, CardSet board, int cards_to_come,
            SuitGroup symmetries);

  const DealtBoard& operator[](int board) const { return boards_[board]; }
  int size() const { return static_cast<int>(boards_.size()); }
  /// Of the widest row.
  int width() const { return std::max(boards_[root].seats[0].width(), boards_[root].seats[1].width()); }
  /// What the lists of all the boards hold.
  double row_bytes() const;

 private:
  class Builder;

  std::vector<DealtBoard> boards_;
};

}  // namespace alphapo::inline solver
