#include "alphapo/train/sized/table_dealer.h"

#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline train {
namespace {

constexpr int flop_size = 3;
constexpr int full_board = 5;

/// Draws a seat's cards, and notes what they are before the flop and at the showdown.
CardSet deal_seat(TableDeal& deal, int seat, CardSet board, Deck& deck, Rng& rng) {
  const Card one = deck.draw(rng);
  const Card other = deck.draw(rng);
  deal.buckets[seat][0] = static_cast<std::uint16_t>(starting_hand_of(all_holes[hole_index(one, other)]));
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

TableDeal deal_for_all_ins(Deck& deck, int seats, Rng& rng) {
  TableDeal deal;
  const CardSet board = deck.draw(full_board, rng);
  for (int seat = 0; seat < seats; ++seat) deal_seat(deal, seat, board, deck, rng);
  deck.gather();
  return deal;
}

}  // namespace alphapo::inline train
