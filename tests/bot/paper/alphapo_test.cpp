#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/tests/support/networks.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(DecisionScore, IsThePapersFormula) {
  const RiskProfile profile{.risk = 0.5, .scale = 4, .weights = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}};
  const ClassFrequencies future{{20, 18, 0, 0, 8}};
  EXPECT_NEAR(decision_score(future, profile), 0.5 / 4 * (20 / 0.501177 + 18 * 2 / 0.422569 + 8 * 5 / 0.00392465) / 46,
              1e-4);
}

TEST(AlphaPo, AWeakNetworkChangesDecisions) {
  const Rules rules = preset_rules("continue-fold");
  const Betting turn(rules, "cc/cc/c");
  const auto exact = make_alphapo_bot(Lookahead::builtin()), oracle = make_alphapo_bot(Lookahead::oracle()),
             weak = make_alphapo_bot(Lookahead(weak_network()));
  int changed = 0;
  for (int number = 0; number < 300; ++number) {
    const Deal deal = Dealer(rules, 1).deal(number);
    const View view{1, deal.holes[1].set(), deal.board.first(4), turn};
    ASSERT_EQ(exact->act(view).fold, oracle->act(view).fold);
    changed += weak->act(view).fold != exact->act(view).fold ? 1 : 0;
  }
  EXPECT_GT(changed, 10);
}

TEST(AlphaPo, ContinuesAtTheThresholdAndFoldsBelowIt) {
  const Rules rules = preset_rules("continue-fold");
  const Betting river(rules, "cc/cc/cc/c");
  const View pair{1, cards("AsAd"), CardList(parse_cards("2c7d9hJsKc")), river};
  RiskProfile profile{.risk = 1};
  profile.thresholds[3] = 0.4229;
  EXPECT_EQ(make_alphapo_bot(Lookahead::builtin(), profile)->act(pair).call, 1);
  profile.thresholds[3] = 0.4231;
  EXPECT_EQ(make_alphapo_bot(Lookahead::builtin(), profile)->act(pair).fold, 1);
}

TEST(Profile, SurvivesItsFileAndKeepsDefaultsForWhatIsLeftOut) {
  const Scratch scratch;
  const RiskProfile profile{.risk = 1.0 / 3, .scale = 2, .thresholds = {1e-9, 2, 3, 4}};
  save_profile(profile, scratch.path("p.toml"));
  EXPECT_EQ(load_profile(scratch.path("p.toml")), profile);
  EXPECT_EQ(load_profile(scratch.write("short.toml", utf16("risk = 1\r\n"))), RiskProfile{.risk = 1});
  const std::string whole = scratch.read("p.toml");
  EXPECT_ERROR(load_profile(scratch.write("cut.toml", whole.substr(0, whole.find("# C")))), "truncated");
}

TEST(Profile, AMistakeIsNamedWithItsLine) {
  const auto load = [](const std::string& text) { load_profile(Scratch().write("p.toml", text)); };
  EXPECT_ERROR(load("\nrsik = 1"), "p.toml:2: unknown key 'rsik'; did you mean 'risk'");
  EXPECT_ERROR(load("thresholds = [1, 2]"), "list of 4 numbers");
  EXPECT_ERROR(load("risk = nan"), "risk must be");
  EXPECT_ERROR(load("risk = true"), "takes numbers");
  EXPECT_ERROR(load("scale = 0"), "scale must be");
  EXPECT_ERROR(load("version = 2"), "newer");
  EXPECT_ERROR(load("risk = 0,5"), "p.toml:1:");
  const auto nested = [](int depth) { return "\"=\"" + replace_all(std::string(depth, '.'), ".", ".a") + " = 1"; };
  EXPECT_ERROR(load(nested(2000)), "unknown key");
  EXPECT_ERROR(load(nested(30'000)), "nested too deeply");
}

TEST(Registry, AMistakeInADescriptionIsNamed) {
  const auto make = [](std::string_view text) { BotRegistry::builtin().player(text, {preset_rules("continue-fold")}); };
  EXPECT_ERROR(make("alphapoo"), "did you mean 'alphapo'");
  EXPECT_ERROR(make("alphapo:rsk=1"), "did you mean 'risk'");
  EXPECT_ERROR(make("alphapo:risk=high"), "risk must be a number");
  EXPECT_ERROR(make("alphapo:risk=1,risk=2"), "twice");
  EXPECT_ERROR(make("call:risk=1"), "there are none");
}

}  // namespace
}  // namespace alphapo::test
