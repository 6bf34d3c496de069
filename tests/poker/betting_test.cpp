#include "alphapo/poker/deal.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(ContinueFold, EachStreetHasItsPrice) {
  const Rules rules = preset_rules("continue-fold");
  EXPECT_EQ(Betting(rules, "f").payoff(1), 1);
  EXPECT_EQ(Betting(rules, "cf").payoff(1), -1);
  EXPECT_EQ(Betting(rules, "cc/cc/cf").payoff(1), -3);
  EXPECT_EQ(Betting(rules, "cc/cc/cc/f").payoff(1), 5);
  EXPECT_EQ(Betting(rules, "cc/cc/cc/cc").payoff(1, evaluate(cards("AsAd")), evaluate(cards("KsKd"))), 7);
  EXPECT_ERROR(Betting(rules, "r"), "no more raises");
}

}  // namespace
}  // namespace alphapo::test
