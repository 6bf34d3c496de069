#include "alphapo/poker/hand_description.h"

#include "alphapo/poker/deck.h"
#include "alphapo/tests/support/plain_evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(HandRank, ClassBoundariesAreThePublishedOnes) {
  const std::vector<std::pair<const char*, int>> known{{"AsKsQsJsTs", 1},    {"5s4s3s2sAs", 10},   {"AsAhAdAcKs", 11},
                                                       {"AsAhAdKcKs", 167},  {"AsKsQsJs9s", 323},  {"AsKsQsJsTh", 1600},
                                                       {"AsAhAdKcQs", 1610}, {"AsAhKdKcQs", 2468}, {"AsAhKdQcJs", 3326},
                                                       {"AsKsQsJs9h", 6186}, {"7s5s4s3s2h", 7462}};
  for (const auto& [hand, rank] : known) EXPECT_EQ(hand_rank(evaluate(cards(hand))), rank) << hand;
  EXPECT_ERROR(hand_rank(evaluate(cards("AsKs"))), "five cards");
}

TEST(SharkValue, IsTheTypeThenTheRanksThatMatter) {
  EXPECT_EQ(shark_value(evaluate(cards("JsTs9s8s7s"))), 0x00890000U);
  Rng rng(1);
  for (int i = 0; i < 3000; ++i) {
    const CardSet hand = Deck().draw(7, rng);
    ASSERT_EQ(shark_value(evaluate(hand)), plain_best_value(hand));
    ASSERT_EQ(plain_value(best_five(hand)), plain_best_value(hand));
  }
}

TEST(Description, NamesTheHandAndOrdersItsBestFive) {
  EXPECT_EQ(describe(evaluate(cards("KsKd4c4hAs2d3d"))), "two pair, kings and fours, ace kicker");
  EXPECT_EQ(describe(evaluate(cards("6s6d6cAhAs"))), "full house, sixes full of aces");
  EXPECT_EQ(describe(evaluate(cards("As2d3c4h5s"))), "straight, five high");
  EXPECT_EQ(to_string(best_five(cards("KsKd4c4hAs2d3d"))), "KsKd4h4cAs");
  EXPECT_EQ(to_string(best_five(cards("As2d3c4h5sKd"))), "5s4h3c2dAs");
}

TEST(LowRanks, FollowTheirGamesRules) {
  EXPECT_EQ(ace_to_five_rank(cards("As2s3s4s5s")), 1);
  EXPECT_EQ(ace_to_five_rank(cards("As2s3s4s6h")), 2);
  EXPECT_EQ(ace_to_five_rank(cards("KsQsJsTs9s")), 1287);
  EXPECT_EQ(ace_to_five_rank(cards("AsAh2s3s4s")), 1288);
  EXPECT_EQ(ace_to_five_rank(cards("KsKhKdKcQs")), 6175);
  EXPECT_EQ(deuce_to_seven_rank(cards("7s5s4s3s2h")), 1);
  EXPECT_EQ(deuce_to_seven_rank(cards("As5s4s3s2h")), deuce_to_seven_rank(cards("KsQsJsTs8h")) + 1);
  EXPECT_EQ(deuce_to_seven_rank(cards("AsKsQsJsTs")), 7462);
}

}  // namespace
}  // namespace alphapo::test
