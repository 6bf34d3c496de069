#include "alphapo/train/torch/policy/card_stock.h"

#include <algorithm>

#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::inline train {
namespace {

constexpr int holes_for_a_ring = 12;
constexpr int holes_for_heads_up = 8;
constexpr int iterations_a_stock = 80;
constexpr double share_of_rigged_boards = 0.02;
constexpr double share_of_rigged_holes = 0.03;
static_assert(holes_for_a_ring >= max_seats);

/// Five ranks in a row, in one suit or in all, or else the eight cards of two ranks. High ranks come more often, since
/// they make the boards that nothing beats.
CardSet draw_part_of_deck(Rng& rng) {
  enum Theme { straight, straight_flush, two_ranks, count };
  constexpr int run = 5;
  constexpr int ace = rank_count - 1;
  const auto theme = static_cast<int>(rng.below(count));
  const int top = rng.below(2) == 0 ? ace : ace - static_cast<int>(rng.below(rank_count - run + 1));
  const auto other_rank = static_cast<int>((top + 1 + rng.below(rank_count - 1)) % rank_count);
  const auto one_suit = static_cast<int>(rng.below(suit_count));
  CardSet cards;
  for (int suit = 0; suit < suit_count; ++suit) {
    if (theme == two_ranks) cards |= Card(top, suit) | CardSet(Card(other_rank, suit));
  }
  for (int rank = top - run + 1; rank <= top && theme != two_ranks; ++rank)
    cards |= Card(rank, theme == straight_flush ? one_suit : static_cast<int>(rng.below(suit_count)));
  return cards;
}

Rigging draw_rigging(Rng& rng) {
  const double draw = rng.uniform();
  if (draw < share_of_rigged_boards) return Rigging::board;
  return draw < share_of_rigged_boards + share_of_rigged_holes ? Rigging::holes : Rigging::none;
}

/// The best or the worst of many hands from these cards.
CardSet draw_extreme_hole(CardSet cards, CardSet board, Rng& rng) {
  constexpr int candidates = 60;
  constexpr double share_of_best = 0.25;
  std::array<CardSet, candidates> holes;
  for (CardSet& hole : holes) hole = Deck(cards).draw(2, rng);
  const auto [worst, best] = std::ranges::minmax(holes, {}, [&](CardSet hole) { return evaluate(board | hole); });
  return rng.uniform() < share_of_best ? best : worst;
}

}  // namespace

DealtCards CardStock::deal(const Rules& rules, std::uint64_t seed, int place, std::int64_t iteration, Rng& rng) {
  // The places take turns at renewing their cards.
  const std::int64_t number = rules.is_holdem() ? (iteration + place) / iterations_a_stock : iteration;
  if (number != number_) restock(rules, Rng(Rng(seed, stream::learning_deals, place).next(), number));
  number_ = number;

  std::vector<CardList> holes = holes_;
  rng.shuffle(holes);
  DealtCards cards{.board = board_};
  std::copy_n(holes.begin(), rules.seats(), cards.holes.begin());
  return cards;
}

void CardStock::restock(const Rules& rules, Rng rng) {
  rigging_ = rules.is_holdem() ? draw_rigging(rng) : Rigging::none;
  Deck deck(rigging_ == Rigging::board ? draw_part_of_deck(rng) : rules.deck());
  board_ = {};
  while (board_.size() < rules.board_size(rules.street_count() - 1)) board_.push_back(deck.draw(rng));

  CardSet left = rules.deck() - board_.set();
  deck = Deck(left);
  const int holes_in_stock = rules.seats() == seat_count ? holes_for_heads_up : holes_for_a_ring;
  holes_.resize(rules.is_holdem() ? holes_in_stock : rules.seats());
  for (CardList& hole : holes_) {
    const CardSet cards =
        rigging_ == Rigging::holes ? draw_extreme_hole(left, board_.set(), rng) : deck.draw(rules.hole_cards, rng);
    hole = CardList().with(cards);
    left = left - cards;
  }
  inputs_.clear();
}

}  // namespace alphapo::inline train
