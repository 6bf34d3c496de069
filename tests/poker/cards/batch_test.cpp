#include <hwy/targets.h>

#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

void expect_every_target_agrees(const std::vector<CardSet>& hands) {
  std::vector<HandValue> expected(hands.size());
  std::ranges::transform(hands, expected.begin(), [](CardSet hand) { return evaluate(hand); });
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    std::vector<HandValue> found(hands.size());
    evaluate(hands, found);
    const auto wrong = std::ranges::mismatch(found, expected).in1;
    EXPECT_TRUE(wrong == found.end()) << hwy::TargetName(target) << " " << to_string(hands[wrong - found.begin()]);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Batch, AgreesWithTheScalarPathOnMixedSizesAndRaggedLengths) {
  Rng rng(1);
  for (const int length : {0, 1, 15, 17, 20'003}) {
    std::vector<CardSet> hands(length);
    for (CardSet& hand : hands) hand = Deck().draw(static_cast<int>(rng.below(8)), rng);
    expect_every_target_agrees(hands);
  }
}

TEST(ExhaustiveBatch, EveryTargetAgreesWithTheScalarPathOnEveryHand) {
  std::vector<CardSet> hands;
  std::int64_t total = 0;
  for (const int size : {0, 1, 2, 3, 4, 5, 6, 7}) {
    for_each_combination(CardSet::full_deck(), size, [&](CardSet hand) {
      hands.push_back(hand);
      if (++total % (1 << 18) == 0 && !HasFailure()) expect_every_target_agrees(hands);
      if (total % (1 << 18) == 0) hands.clear();
    });
  }
  expect_every_target_agrees(hands);
  EXPECT_EQ(total, 1 + 52 + 1'326 + 22'100 + 270'725 + 2'598'960 + 20'358'520 + 133'784'560);
}

}  // namespace
}  // namespace alphapo::test
