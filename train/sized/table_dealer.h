#pragma once

#include <mutex>
#include <vector>

#include "alphapo/model/detail/card_abstraction.h"
#include "alphapo/train/sized/table_game.h"

namespace alphapo::inline train {

/// The buckets of every hand on every board. A board's are worked out when it is first dealt, so that a short solve
/// need not wait for them all. Any number of threads may ask at once.
class BucketRows {
 public:
  static constexpr double bytes = 420e6;

  explicit BucketRows(std::shared_ptr<const ClusterAbstraction> abstraction);

  struct Row {
    const std::uint16_t* buckets = nullptr;
    SuitRenaming renaming;

    std::uint16_t of(CardSet hole) const { return buckets[hole_index(renaming(hole))]; }
  };
  Row row_of(CardSet board);

 private:
  std::shared_ptr<const ClusterAbstraction> abstraction_;
  std::vector<CardSet> holes_;
  std::array<BucketTable, 3> tables_{BucketTable(3), BucketTable(4), BucketTable(5)};
  std::array<std::vector<std::once_flag>, 3> filled_;
};

/// Deals many hands to one board. Finding a board's buckets then costs little for each, and their cells stay in the
/// cache.
class BoardDealer {
 public:
  static constexpr int deals_a_board = 64;

  /// The board depends on the seed and its number alone.
  BoardDealer(BucketRows& rows, int seats, std::uint64_t seed, std::int64_t number);

  TableDeal deal(Rng& rng);

 private:
  int seats_;
  CardSet board_;
  Deck deck_;
  std::array<BucketRows::Row, 3> rows_;
};

/// Deals with a board each, and no buckets after the flop.
class AllInDealer {
 public:
  explicit AllInDealer(int seats) : seats_(seats) {}

  TableDeal deal(Rng& rng);
  /// The cards that a seat could have had in the last deal, given the board and the others' cards.
  Deck cards_open_to(int seat) const { return Deck(CardSet::full_deck() - (dealt_ - holes_[seat])); }
  /// Gives a seat of the last deal two cards from such a deck, and puts them back.
  void deal_again(TableDeal& deal, int seat, Deck& deck, Rng& rng) const;

 private:
  int seats_;
  Deck deck_;
  CardSet board_;
  CardSet dealt_;
  BySeat<CardSet> holes_;
};

}  // namespace alphapo::inline train
