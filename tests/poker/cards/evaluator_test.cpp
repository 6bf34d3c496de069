#include "alphapo/poker/evaluator.h"

#include <map>
#include <set>

#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/summed_hand.h"
#include "alphapo/tests/support/plain_evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

HandValue value(std::string_view text) { return evaluate(cards(text)); }

TEST(Cards, EverySpellingReadsTheSame) {
  for (const char* const text : {"AsTd", "As Td", "as,td", "AS TD", "As10d", "A♠ 10♦", "A♠️T♦️", "[As, Td]"}) {
    EXPECT_EQ(parse_cards(text), (std::vector{Card(12, 3), Card(8, 1)})) << text;
  }
}

TEST(Cards, ABadCardIsNamed) {
  EXPECT_ERROR(parse_cards("AsKxQd"), "'Kx'");
  EXPECT_ERROR(parse_cards("As K"), "'K'");
  EXPECT_ERROR(parse_cards("As Kd as"), "As is repeated");
}

const HandValue aces_before_main = evaluate(Card(12, 0) | Card(12, 1));

TEST(Evaluator, WorksDuringStaticInitialisation) {
  EXPECT_EQ(aces_before_main, HandValue(HandValue::up_to_pair, 1 << 12, 0));
}

TEST(SummedHand, AgreesWithACardSetAfterEveryCard) {
  Rng rng(1);
  for (int deal = 0; deal < 20'000; ++deal) {
    Deck deck;
    CardSet set;
    SummedHand hand;
    for (int size = 1; size <= 7; ++size) {
      const Card card = *deck.draw(1, rng).begin();
      set |= card;
      hand += card;
      ASSERT_EQ(hand.cards(), set);
      ASSERT_EQ(evaluate(hand), evaluate(set)) << to_string(set);
    }
  }
}

TEST(SummedHand, AddsAndTakesBackWholeHands) {
  constexpr SummedHand ace = Card(12, 3);
  const SummedHand board(cards("KsQsJsTs2d"));
  EXPECT_EQ(evaluate(board + ace).hand_class(), HandClass::royal_flush);
  EXPECT_EQ(evaluate(board + SummedHand(cards("2c2h"))).hand_class(), HandClass::three_of_a_kind);
  EXPECT_EQ(board + ace - ace, board);
  EXPECT_EQ(evaluate(Card(12, 3)), value("As"));  // a lone card is not ambiguous
}

TEST(ExhaustiveSummedHand, AgreesWithACardSetOnEverySevenCards) {
  std::int64_t agreeing = 0;
  for_each_combination(CardSet::full_deck(), 7,
                       [&](CardSet hand) { agreeing += evaluate(SummedHand(hand)) == evaluate(hand) ? 1 : 0; });
  EXPECT_EQ(agreeing, 133'784'560);
}

TEST(Evaluator, WheelLosesToSixHighStraight) {
  EXPECT_LT(value("As2d3c4h5s"), value("2d3c4h5s6s"));
  EXPECT_GT(value("As2d3c4h5s"), value("AsAdAcKhQs"));
}

TEST(Evaluator, StraightsDoNotWrapAround) { EXPECT_EQ(classify(cards("QsKdAc2h3s")), HandClass::high_card); }

TEST(Evaluator, ThirdPairCanBeTheKicker) { EXPECT_EQ(value("AsAdKsKdQsQd2c"), value("AsAdKsKdQs")); }

TEST(Evaluator, TwoSetsMakeAFullHouse) { EXPECT_EQ(value("9s9d9c4s4d4cAh"), value("9s9d9c4s4d")); }

TEST(Evaluator, StraightBesideAFlushIsOnlyAFlush) { EXPECT_EQ(classify(cards("5h6h7h8h9cKh2d")), HandClass::flush); }

TEST(Evaluator, ShortHandsRankByPairsThenHighCards) {
  EXPECT_GT(value("QsQh"), value("AsKh"));
  EXPECT_GT(value("AsQh"), value("KsQh"));
  EXPECT_GT(value("Ks"), value("Qs"));
}

TEST(Evaluator, OrdersRandomHandsAsThePlainTwinDoes) {
  Rng rng(1);
  for (int i = 0; i < 5000; ++i) {
    const CardSet a = Deck().draw(5 + i % 3, rng), b = Deck().draw(7, rng);
    ASSERT_EQ(evaluate(a) <=> evaluate(b), plain_best_value(a) <=> plain_best_value(b))
        << to_string(a) << " " << to_string(b);
  }
}

TEST(ExhaustiveEvaluator, ClassCountsAreThePublishedOnes) {
  const std::map<int, ByClass<std::int64_t>> expected{
      {5, {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4}},
      {6, {6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1656, 188}},
      {7, {23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324}}};
  for (const auto& [size, counts] : expected) {
    ByClass<std::int64_t> found{};
    for_each_combination(CardSet::full_deck(), size, [&](CardSet hand) { ++found[index_of(classify(hand))]; });
    EXPECT_EQ(found, counts);
  }
}

TEST(ExhaustiveEvaluator, FiveCardValuesAreOrderedAsThePlainTwins) {
  std::set<std::pair<std::uint32_t, HandValue>> pairs;
  for_each_combination(CardSet::full_deck(), 5,
                       [&](CardSet hand) { pairs.emplace(plain_best_value(hand), evaluate(hand)); });
  EXPECT_EQ(pairs.size(), 7462U);
  EXPECT_EQ(std::ranges::adjacent_find(
                pairs, [](const auto& a, const auto& b) { return a.first == b.first || a.second >= b.second; }),
            pairs.end());
}

// With the test above, this shows by induction that every seven-card value is the best of its 21 five-card hands.
TEST(ExhaustiveEvaluator, EveryLongerHandIsWorthTheBestOfItsShorterOnes) {
  for (const int size : {6, 7}) {
    std::int64_t wrong = 0;
    for_each_combination(CardSet::full_deck(), size, [&](CardSet hand) {
      HandValue best;
      for (const Card dropped : hand) best = std::max(best, evaluate(hand - dropped));
      wrong += evaluate(hand) != best ? 1 : 0;
    });
    EXPECT_EQ(wrong, 0) << size;
  }
}

}  // namespace
}  // namespace alphapo::test
