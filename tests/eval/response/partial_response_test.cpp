#include "alphapo/bot/registry.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/local_response.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Estimate local_mbb(const std::string& name, const Rules& rules, int hands, int first_street = 0) {
  const Player target = player(name, rules);
  return play_match(local_best_response(target, rules, first_street), target, {rules, hands}).mbb;
}

TEST(LocalResponse, TakesEveryBlindFromAFolder) {
  for (const int first_street : {0, 2}) {
    const Estimate mbb = local_mbb("fold", game_rules("no-limit"), 20, first_street);
    EXPECT_EQ(mbb.mean, 750);
    EXPECT_EQ(mbb.ci95, 0);
  }
}

TEST(LocalResponse, NeverBeatsTheBestResponse) {
  for (const char* const game : {"kuhn", "leduc"}) {
    const Rules rules = preset_rules(game);
    for (const char* const name : {"uniform", "random", "raise", "equilibrium"}) {
      const double best = exploit(player(name, rules), {rules}).chips.mean * rules.mbb_per_chip();
      const Estimate local = local_mbb(name, rules, 6000);
      EXPECT_LT(local.mean, best + 1.5 * local.ci95) << game << " " << name;
      EXPECT_GT(local.mean, best / 3 - 2 * local.ci95 - 100) << game << " " << name;
    }
  }
}

TEST(LocalResponse, IsTheBestResponseToACallerInLeduc) {
  // Against a bot that never folds or raises, each bet stands alone, so looking one move ahead is enough.
  const Rules rules = preset_rules("leduc");
  const Estimate local = local_mbb("call", rules, 30'000);
  EXPECT_NEAR(local.mean, 1000 * exploit(player("call", rules), {rules}).chips.mean, 1.5 * local.ci95);
}

TEST(ExhaustiveLocalResponse, NearlyReachesThePublishedValueOfACallerInLimit) {
  const Estimate local = local_mbb("call", preset_rules("limit"), 6000);
  EXPECT_NEAR(local.mean, 1163.48, 1.5 * local.ci95);
}

TEST(LocalResponse, SaysWhatItCannotMeasure) {
  const Rules ring = game_rules("no-limit", 3);
  const Rules limit = preset_rules("limit");
  const Rules kuhn = preset_rules("kuhn");
  EXPECT_ERROR(local_best_response(player("call", ring), ring), "for two seats");
  EXPECT_ERROR(local_best_response(player("beliefs", limit), limit), "needs a fixed policy");
  EXPECT_ERROR(local_best_response(player("call", kuhn), kuhn, 1), "only 1 street");
}

TEST(ExploitFrom, ACallerInLeducLosesWhatCanBeCountedByHand) {
  // On a queen, the other queen (1 hand of 5) bets and wins 5. An ace (2 of 5) beats two hands of four and loses to
  // one, so it bets too, and wins 5/4. A king (2 of 5) loses to three hands of four, so it checks, and loses 3/4.
  const Rules rules = preset_rules("leduc");
  const Exploitability result = exploit_from(player("call", rules), Betting(rules, "cc"), CardList(parse_cards("Qs")));
  EXPECT_NEAR(result.chips.mean, (5 + 2 * 1.25 - 2 * 0.75) / 5, 1e-6);
}

TEST(ExhaustiveExploitFrom, EquilibriumLosesTheReferenceValueOnOneFlop) {
  const Rules rules = preset_rules("limit");
  const Exploitability result =
      exploit_from(player("equilibrium", rules), Betting(rules, "rc"), CardList(parse_cards("Ks8d5d")));
  EXPECT_NEAR(result.chips.mean * rules.mbb_per_chip(), 276.6, 0.05);
}

TEST(ExploitFrom, RefusesAPointThatIsNoStart) {
  const Rules rules = preset_rules("limit");
  const auto from = [&](const char* history, const char* board) {
    exploit_from(player("call", rules), Betting(rules, history), CardList(parse_cards(board)));
  };
  EXPECT_ERROR(from("cc/c", "Ks8d5d"), "does not end a street");
  EXPECT_ERROR(from("rf", ""), "the hand is over");
  EXPECT_ERROR(from("cc", "Ks8d5d2c"), "must have 3 different cards");
  EXPECT_ERROR(from("rc", "Ks8d5d"), "call never plays 'rc/'");
}

}  // namespace
}  // namespace alphapo::test
