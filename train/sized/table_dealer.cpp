#include "alphapo/train/sized/table_dealer.h"

#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline train {
namespace {

constexpr int flop_size = 3;
constexpr int full_board = 5;

/// By the indices of two cards, in either order. Working it out would take branches that cannot be predicted.
constexpr auto starting_hands = [] {
  std::array<std::array<std::uint8_t, card_count>, card_count> table{};
  for (const Hole hole : all_holes) {
    const auto hand = static_cast<std::uint8_t>(starting_hand_of(hole));
    table[hole.low.index()][hole.high.index()] = hand;
    table[hole.high.index()][hole.low.index()] = hand;
  }
  return table;
}();

/// Draws a seat's cards, and notes what they are before the flop and at the showdown.
CardSet deal_seat(TableDeal& deal, int seat, CardSet board, Deck& deck, Rng& rng) {
  const Card one = deck.draw(rng);
  const Card other = deck.draw(rng);
  deal.buckets[seat][0] = starting_hands[one.index()][other.index()];
  deal.values[seat] = evaluate(board | one | other);
  return one | other;
}

}  // namespace

BucketRows::BucketRows(std::shared_ptr<const ClusterAbstraction> abstraction) : abstraction_(std::move(abstraction)) {
  for (const Hole hole : all_holes) holes_.push_back(hole.cards());
  for (std::size_t i = 0; i < tables_.size(); ++i) filled_[i] = std::vector<std::once_flag>(tables_[i].boards.size());
}

BucketRows::Row BucketRows::row_of(CardSet board) {
  const int after_flop = board.size() - flop_size;
  BucketTable& table = tables_[after_flop];
  const auto place = table.locate(board);
  std::uint16_t* const buckets = &table.buckets[place.first * hole_count];
  std::call_once(filled_[after_flop][place.first], [&] {
    std::ranges::copy(abstraction_->buckets(1 + after_flop, CardList().with(place.second(board)), holes_), buckets);
  });
  return {buckets, place.second};
}

BoardDealer::BoardDealer(BucketRows& rows, int seats, std::uint64_t seed, std::int64_t number) : seats_(seats) {
  Rng rng(seed, stream::table_boards, number);
  board_ = deck_.draw(flop_size - 1, rng);
  for (BucketRows::Row& row : rows_) {
    board_ |= deck_.draw(rng);
    row = rows.row_of(board_);
  }
  deck_ = Deck(CardSet::full_deck() - board_);
}

TableDeal BoardDealer::deal(Rng& rng) {
  TableDeal deal;
  deck_.gather();
  for (int seat = 0; seat < seats_; ++seat) {
    const CardSet hole = deal_seat(deal, seat, board_, deck_, rng);
    for (int street = 1; street < max_streets; ++street) deal.buckets[seat][street] = rows_[street - 1].of(hole);
  }
  return deal;
}

TableDeal AllInDealer::deal(Rng& rng) {
  TableDeal deal;
  deck_.gather();
  board_ = deck_.draw(full_board, rng);
  dealt_ = board_;
  for (int seat = 0; seat < seats_; ++seat) {
    holes_[seat] = deal_seat(deal, seat, board_, deck_, rng);
    dealt_ |= holes_[seat];
  }
  return deal;
}

void AllInDealer::deal_again(TableDeal& deal, int seat, Deck& deck, Rng& rng) const {
  deal_seat(deal, seat, board_, deck, rng);
  deck.gather();
}

}  // namespace alphapo::inline train
