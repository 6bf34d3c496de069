#include "alphapo/bot/classic/thesis_model.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/registry.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Advice ask(std::string_view bot, std::string_view hole, std::string_view board, std::string_view history,
           std::uint64_t seed = 1) {
  static const Rules rules = preset_rules("limit");
  const Betting betting(rules, history);
  return consult(*BotRegistry::builtin().player(bot, {rules}).make(),
                 {betting.to_act(), cards(hole), CardList(parse_cards(board)), betting}, seed);
}

TEST(Shark, SampledStrengthIsNearTheExactOneAndMeetsThePotOdds) {
  EXPECT_NEAR(ask("shark:samples=100000", "AdKc", "Ah9s4s2d", "cc/cc/").explanation.win_chance.value(), 0.8586627,
              0.004);
  EXPECT_EQ(ask("shark", "3c2d", "AhKsQs9d7h", "cc/cc/cc/r").mix.fold, 1);
  EXPECT_EQ(ask("shark", "AsAd", "", "").mix.raise, 1);
}

TEST(Thesis, UpdateMovesThePrintedShares) {
  const BySklanskyGroup raised = thesis::updated({0, 0, 0, 0, 0, 0.5, 0, 0, 0.5}, Action::raise);
  const BySklanskyGroup called = thesis::updated({1}, Action::call);
  const BySklanskyGroup after_raise{0.0375, 0.025, 0.025, 0.025, 0.0125, 0.45, 0, 0, 0.425},
      after_call{0.9, 0, 0, 0, 0.03, 0.02, 0.02, 0.02, 0.01};
  for (int group = 0; group < 9; ++group) {
    EXPECT_NEAR(raised[group], after_raise[group], 1e-12);
    EXPECT_NEAR(called[group], after_call[group], 1e-12);
  }
  EXPECT_DOUBLE_EQ(thesis::chance_of_winning({0.5, 0.5}, {0.2, 0.4, 0.4}), 0.5 * 0.1 + 0.5 * 0.4);
}

TEST(Thesis, OnlyAcesRaiseBeforeTheFlopAndAFreeCheckIsTaken) {
  EXPECT_EQ(ask("beliefs:model=thesis", "AsAd", "", "").mix.raise, 1);
  EXPECT_EQ(ask("beliefs:model=thesis", "KsKd", "", "").mix.call, 1);
  EXPECT_EQ(ask("beliefs:model=thesis", "3s2d", "", "").mix.fold, 1);
  EXPECT_EQ(ask("beliefs:model=thesis", "3s2d", "", "c").mix.call, 1);
}

TEST(Beliefs, StartFromCardRemovalAndShiftWithRaises) {
  for (const char* const bot : {"beliefs", "beliefs:model=thesis"}) {
    EXPECT_NEAR(sklansky_shares(ask(bot, "AsAd", "", "").explanation.belief.value())[0], (1 + 18 + 2) / 1225.0, 1e-12);
    EXPECT_LT(ask(bot, "QsQd", "Kh7c2d", "rrc/rrr").explanation.showdown.value().win,
              ask(bot, "QsQd", "Kh7c2d", "cc/c").explanation.showdown.value().win);
  }
}

TEST(Bayes, ABluffNamesTheLikeliestBetterHandAndKeepsToIt) {
  int bluffs = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    EXPECT_EQ(ask("bayes:bluff=off", "3c2d", "Ks9h8dQc", "cc/cc/", seed).explanation.stance, Stance::straight);
    if (ask("bayes", "3c2d", "Ks9h8dQc", "cc/cc/", seed).explanation.stance != Stance::bluffing) continue;
    ++bluffs;
    EXPECT_CONTAINS(ask("bayes", "3c2d", "Ks9h8dQc5c", "cc/cc/rc/", seed).explanation.rule,
                    "as if it held a pair of nines or less");
  }
  EXPECT_NEAR(bluffs, 15, 11);
}

TEST(Bayes, SandbaggingHidesASetAndThenCheckRaises) {
  EXPECT_GT(ask("bayes:sandbag=off", "8s8d", "Qh8h2d", "rc/").mix.raise, 0.99);
  for (const char* const bot : {"bayes:sandbag=v1", "bayes:sandbag=v3"}) {
    EXPECT_EQ(ask(bot, "8s8d", "Qh8h2d", "rc/").explanation.stance, Stance::slow_playing);
    EXPECT_EQ(ask(bot, "2s2c", "Qh8h2d", "rc/cr").mix.call, 1);
    EXPECT_EQ(ask(bot, "Qs8d", "Qh8h2d5c", "rc/crc/").mix.call, 1);
    EXPECT_EQ(ask(bot, "Qs8d", "Qh8h2d5c", "rc/crc/cr").mix.raise, 1);
  }
}

}  // namespace
}  // namespace alphapo::test
