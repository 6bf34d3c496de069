#include "alphapo/poker/detail/prospects.h"

#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/equity.h"
#include "alphapo/poker/sklansky.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Prospects, AgreeWithDealingEveryHandAndBoard) {
  Rng rng(4);
  for (const int board_size : {3, 4, 5}) {
    Deck deck;
    const CardSet hole = deck.draw(2, rng), board = deck.draw(board_size, rng);
    Range opponent;
    for (double& weight : opponent.weights) weight = rng.uniform();
    double total = 0, wins = 0, ties = 0;
    ByClass<double> own{}, other{};
    for_each_combination(CardSet::full_deck() - hole - board, 2, [&](CardSet held) {
      const double weight = opponent.weights[hole_index(held)];
      for_each_combination(CardSet::full_deck() - hole - board - held, 5 - board_size, [&](CardSet rest) {
        const HandValue a = evaluate(hole | board | rest), b = evaluate(held | board | rest);
        total += weight;
        wins += a > b ? weight : 0;
        ties += a == b ? weight : 0;
        own[index_of(a.hand_class())] += weight;
        other[index_of(b.hand_class())] += weight;
      });
    });
    Prospects prospects(hole, board);
    EXPECT_NEAR(prospects.against(opponent).win, wins / total, 1e-9);
    EXPECT_NEAR(prospects.against(opponent).tie, ties / total, 1e-9);
    for (int c = 0; c < class_count; ++c) {
      EXPECT_NEAR(prospects.own_classes(opponent)[c], own[c] / total, 1e-9);
      EXPECT_NEAR(prospects.opponent_classes(opponent)[c], other[c] / total, 1e-9);
    }
  }
}

TEST(Prospects, BeforeTheFlopUseExactStartingHands) {
  Prospects prospects(cards("AhKh"), {});
  EXPECT_NEAR(prospects.against(Range::random()).equity(), 0.6704463, 1e-7);
  EXPECT_NEAR(prospects.against(parse_range("22")).equity(), 0.4989332, 1e-7);
  EXPECT_DOUBLE_EQ(prospects.own_classes(Range::random())[9], 1084.0 / 2'118'760);
}

TEST(Sklansky, GroupsHaveThePublishedSizes) {
  const BySklanskyGroup sizes{28, 30, 34, 50, 98, 68, 102, 132, 784};
  for (int group = 0; group < sklansky_group_count; ++group)
    EXPECT_NEAR(sklansky_shares(Range::random())[group] * 1326, sizes[group], 1e-9);
}

}  // namespace
}  // namespace alphapo::test
