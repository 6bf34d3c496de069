#include "alphapo/bot/consult.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/calibration.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const Rules limit = preset_rules("limit");

MatchResult match(const std::string& a, const std::string& b, std::int64_t hands) {
  return play_match(player(a), player(b), {.hands = hands, .seed = 31});
}

TEST(Learning, BayesAllButStopsBluffingAgainstCall) {
  EXPECT_LT(match("bayes", "call", 2000).learned[0].at("bluff_rate"), 0.02);
  EXPECT_GT(match("bayes", "uniform", 2000).learned[0].at("bluff_rate"), 0.04);
}

TEST(Learning, WhatIsSavedAboutRaiseMakesBothCallDownLighter) {
  const Scratch scratch;
  const Betting betting(limit, "rc/crc/crc/cr");
  const View jack_high{0, cards("Jc9d"), CardList(parse_cards("As7h4d2cQh")), betting};
  for (const std::string bot : {"beliefs", "bayes"}) {
    match(bot + ":save=" + scratch.path(bot), "raise", 600);
    const Advice fresh = consult(*player(bot).make(), jack_high),
                 taught = consult(*player(bot + ":load=" + scratch.path(bot)).make(), jack_high);
    EXPECT_GT(taught.explanation.win_chance.value(), 1.3 * fresh.explanation.win_chance.value()) << bot;
    EXPECT_LT(taught.mix.fold, fresh.mix.fold) << bot;
  }
  EXPECT_ERROR(player("bayes:load=" + scratch.path("beliefs")), "the bot 'beliefs' saved this file");
}

TEST(Calibration, SharkIsCalibratedAgainstARandomHand) {
  const Calibration result = calibrate(player("shark:samples=500"), player("call"), {.hands = 1500});
  EXPECT_EQ(result.log_loss, result.prior_log_loss);
  EXPECT_NEAR(result.prior_log_loss, 7.0, 0.1);  // between ln 990 and ln 1225
  for (const CalibrationBin& bin : result.bins)
    EXPECT_NEAR(bin.observed.mean, bin.predicted, 2 * bin.observed.ci95 + 0.01);
}

TEST(ExhaustiveLearning, BeliefsPredictTheHandOfAnOpponentWhoFolds) {
  const Calibration result = calibrate(player("beliefs"), player("shark"), {.hands = 4000});
  EXPECT_GT(result.gain.mean, 0.2 + result.gain.ci95);
}

TEST(ExhaustiveLearning, EachBotBeatsTheTrivialOnesAndLearnedBeatsThesis) {
  for (const char* const bot : {"shark", "beliefs", "bayes"}) {
    for (const char* const opponent : {"call", "raise", "random"}) {
      const Estimate mbb = match(bot, opponent, 4000).mbb;
      EXPECT_GT(mbb.mean, mbb.ci95) << bot << " " << opponent;
    }
  }
  const Estimate mbb = match("beliefs", "beliefs:model=thesis", 6000).mbb;
  EXPECT_GT(mbb.mean, mbb.ci95);
}

TEST(ExhaustiveLearning, WinsMoreFromRaiseThanNotLearning) {
  for (const std::string bot : {"beliefs", "bayes"}) {
    const Estimate on = match(bot, "raise", 20'000).mbb, off = match(bot + ":learn=false", "raise", 20'000).mbb;
    EXPECT_GT(on.mean - on.ci95, off.mean + off.ci95) << bot;
  }
}

}  // namespace
}  // namespace alphapo::test
