#include "alphapo/model/detail/card_abstraction.h"

#include "alphapo/model/detail/hand_features.h"
#include "alphapo/model/strategy.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// Each length of suit on each street, with pairs, sets, four of a kind and straight flushes in reach.
constexpr std::array boards_of_every_kind{
    "2c7dJh",     "AsKs4d",     "5h6h7h",     "9c9d2c",     "QcQdQs",     "Ad2d3d",
    "2c7dJhAs",   "5h6h7c8c",   "TsJsQs2d",   "2d3d4d5d",   "8c8d8h8s",   "KcKd4c4h",
    "2c7dJhAs9c", "5h6h7h7c7d", "9sTsJsQs9d", "AcKcQcJcTc", "2h4h7h9hKh", "3c3d3h3sAd",
};

/// The whole board's features are the plain twin.
void expect_one_hand_matches_whole_board(CardSet board, int hole_step) {
  std::vector<std::uint8_t> group_of(starting_hand_count);
  for (int hand = 0; hand < starting_hand_count; ++hand) group_of[hand] = hand % HandFeatures::opponent_groups;
  const HandFeatures whole_board(board, group_of);
  for (int hole = 0; hole < hole_count; hole += hole_step) {
    const CardSet hand = all_holes[hole].cards();
    if (hand.intersects(board)) continue;
    ASSERT_TRUE(std::ranges::equal(HandFeatures::of_one_hand(hand, board, group_of), whole_board.of(hole)))
        << to_string(hand) << " on " << to_string(board);
  }
}

TEST(HandFeatures, OneHandMatchesTheWholeBoardOnEveryKindOfBoard) {
  for (const char* const board : boards_of_every_kind) expect_one_hand_matches_whole_board(cards(board), 1);
}

TEST(ExhaustiveHandFeatures, OneHandMatchesTheWholeBoardOnAQuarterOfTheFlopsAndOnRandomLaterBoards) {
  Rng rng(1);
  for (const std::uint64_t bits : BucketTable(3).boards) {
    if (rng.below(4) != 0) continue;
    CardSet board = CardSet::from_bits(bits);
    Deck deck(CardSet::full_deck() - board);
    for (; board.size() <= 5 && !HasFailure(); board |= deck.draw(rng))
      expect_one_hand_matches_whole_board(board, 29 + static_cast<int>(rng.below(20)));
  }
}

// The strategy for limit carries its flop buckets, and the one for continue-fold does not.
TEST(CardAbstraction, AHandHasTheSameBucketAloneAsInARange) {
  std::vector<CardSet> holes;
  for (int hole = 0; hole < hole_count; hole += 13) holes.push_back(all_holes[hole].cards());
  for (const char* const game : {"limit", "continue-fold"}) {
    const Strategy strategy = Strategy::builtin(preset_rules(game));
    for (const char* const text : boards_of_every_kind) {
      const CardList board(parse_cards(text));
      const int street = board.size() - 2;
      const std::vector<std::uint16_t> together = strategy.buckets(street, board, holes);
      for (std::size_t i = 0; i < holes.size(); ++i)
        ASSERT_EQ(strategy.buckets(street, board, {&holes[i], 1})[0], together[i]) << game << " " << text;
    }
  }
}

}  // namespace
}  // namespace alphapo::test
