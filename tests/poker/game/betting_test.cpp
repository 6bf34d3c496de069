#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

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

struct TreeCounts {
  std::array<int, 4> decisions{};
  int showdowns = 0;
  int largest_loss = 0;

  void walk(const Betting& state) {
    showdowns += state.showdown() ? 1 : 0;
    largest_loss = std::max(largest_loss, state.committed(0));
    decisions[state.street()] += state.finished() ? 0 : 1;
    for (const Action action : all_actions) {
      if (state.is_legal(action)) walk(state.after(action));
    }
  }
};

TEST(Limit, TreeHasThePublishedSize) {
  const Rules rules = preset_rules("limit");
  TreeCounts counts;
  counts.walk(Betting(rules));
  EXPECT_EQ(counts.decisions, (std::array{8, 70, 630, 5670}));
  EXPECT_EQ(counts.showdowns, 5103);
  EXPECT_EQ(counts.largest_loss, 240);
  EXPECT_EQ(rules.largest_loss(), 240);
}

TEST(Presets, HaveTheirSourcesStakes) {
  EXPECT_EQ(preset_rules("thesis").largest_loss(), 10 + 30 + 30 + 80 + 80);
  EXPECT_EQ(preset_rules("leduc").largest_loss(), 13);
  EXPECT_EQ(preset_rules("leduc").deck(), cards("QhQsKhKsAhAs"));
  EXPECT_EQ(preset_rules("kuhn").largest_loss(), 2);
}

TEST(Limit, ABadHistoryIsNamed) {
  const Rules rules = preset_rules("limit");
  EXPECT_EQ(Betting(rules, "rccr").history(), "rc/cr");
  EXPECT_ERROR(Betting(rules, "cf"), "checking is free");
  EXPECT_ERROR(Betting(rules, "rrrr"), "no more raises");
  EXPECT_ERROR(Betting(rules, "r/c"), "no new round");
  EXPECT_ERROR(Betting(rules, "rcc/c"), "'/' must come next");
  EXPECT_ERROR(Betting(rules, "fc"), "the hand is over");
}

RC_GTEST_PROP(EveryPreset, HandsEndConserveChipsAndRefuseIllegalActions, (std::uint64_t seed)) {
  for (const std::string& name : preset_names()) {
    const Rules rules = preset_rules(name);
    Rng rng(seed);
    Betting betting(rules);
    for (int tries = 0; tries < 1000 && !betting.finished(); ++tries) {
      const Action action = all_actions[rng.below(3)];
      const Betting before = betting;
      RC_ASSERT(error_of([&] { betting.apply(action); }).empty() == before.is_legal(action));
      RC_ASSERT((betting.history() != before.history()) == before.is_legal(action));
    }
    RC_ASSERT(betting.finished());
    const Deal deal = Dealer(rules, seed).deal(0);
    const HandValue a = evaluate(deal.holes[0].set() | deal.board.set()),
                    b = evaluate(deal.holes[1].set() | deal.board.set());
    RC_ASSERT(betting.payoff(0, a, b) + betting.payoff(1, b, a) == 0);
    RC_ASSERT(betting.payoff(0, a, b) >= -betting.committed(0));
    RC_ASSERT(!betting.showdown() || betting.committed(0) == betting.committed(1));
  }
}

}  // namespace
}  // namespace alphapo::test
