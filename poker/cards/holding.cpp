#include "alphapo/poker/holding.h"

#include <optional>

#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

constexpr int five_cards = 5;

unsigned ranks_held(CardSet cards) {
  return cards.suit_mask(0) | cards.suit_mask(1) | cards.suit_mask(2) | cards.suit_mask(3);
}

/// The top rank of the best straight among these ranks, counted from 1, or else 0.
int best_straight(unsigned ranks) {
  const unsigned with_low_ace = ranks << 1 | ranks >> (rank_count - 1);
  unsigned runs = with_low_ace;
  for (int step = 1; step < five_cards; ++step) runs &= with_low_ace << step;
  return static_cast<int>(std::bit_width(runs));
}

/// A straight or better, if the hole cards are part of it.
std::optional<MadeHand> big_hand_of(CardSet hole, CardSet board) {
  const HandValue own = evaluate(hole | board);
  const HandValue shared = evaluate(board);
  const bool is_only_a_kicker =
      own.hand_class() == HandClass::four_of_a_kind && shared.hand_class() == HandClass::four_of_a_kind;
  if (own == shared || is_only_a_kicker) return std::nullopt;
  switch (own.hand_class()) {
    case HandClass::royal_flush:
    case HandClass::straight_flush: return MadeHand::straight_flush;
    case HandClass::four_of_a_kind: return MadeHand::quads;
    case HandClass::full_house: return MadeHand::full_house;
    case HandClass::flush: return MadeHand::flush;
    case HandClass::straight: return MadeHand::straight;
    default: return std::nullopt;
  }
}

}  // namespace

MadeHand made_hand_of(CardSet hole, CardSet board) {
  if (const std::optional<MadeHand> big = big_hand_of(hole, board)) return *big;
  const unsigned own = ranks_held(hole);
  const unsigned paired = own & ranks_held(board);
  const unsigned top_card = std::bit_floor(ranks_held(board));
  if (std::has_single_bit(own)) {
    if (paired != 0) return MadeHand::set;
    return own > top_card ? MadeHand::overpair : MadeHand::weaker_pair;
  }
  if (paired == 0) return own >> (rank_count - 1) != 0 ? MadeHand::ace_high : MadeHand::no_pair;
  if (classify(hole | board) == HandClass::three_of_a_kind) return MadeHand::trips;
  if (paired == own) return MadeHand::two_pair;
  return paired == top_card ? MadeHand::top_pair : MadeHand::weaker_pair;
}

std::vector<Draw> draws_of(CardSet hole, CardSet board) {
  constexpr int flop = 3;
  const HandClass made = classify(hole | board);
  if (board.size() == five_cards || made >= HandClass::flush) return {};

  int longest_suit = 0;
  for (int suit = 0; suit < suit_count; ++suit) {
    if (hole.suit_mask(suit) != 0) longest_suit = std::max(longest_suit, std::popcount((hole | board).suit_mask(suit)));
  }
  int straight_ranks = 0;
  for (int rank = 0; rank < rank_count && made != HandClass::straight; ++rank) {
    const unsigned shared = ranks_held(board) | 1U << rank;
    straight_ranks += best_straight(shared | ranks_held(hole)) > best_straight(shared) ? 1 : 0;
  }

  std::vector<Draw> draws;
  const bool has_flush_draw = longest_suit == five_cards - 1;
  if (has_flush_draw) draws.push_back(Draw::flush);
  if (straight_ranks > 0)
    draws.insert(draws.end(), {Draw::straight, straight_ranks > 1 ? Draw::open_ended : Draw::gutshot});
  if (has_flush_draw && straight_ranks > 0) draws.push_back(Draw::combo);
  if (board.size() == flop && longest_suit == five_cards - 2) draws.push_back(Draw::backdoor_flush);
  return draws;
}

}  // namespace alphapo
