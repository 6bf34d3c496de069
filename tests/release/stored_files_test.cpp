// The files under tests/fixtures/v1 were written by the first release that had their format. Never regenerate them.

#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/eval/replay.h"
#include "alphapo/model/strategy.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

std::string fixture(const std::string& name) { return source_path("tests/fixtures/v1/" + name); }

TEST(StoredFiles, FirstVersionsKeepTheirMeaning) {
  EXPECT_EQ(replay(fixture("hands.log"), preset_rules("limit")).mismatches, 0);
  EXPECT_EQ(replay(fixture("hands.phhs"), preset_rules("limit")).totals,
            replay(fixture("hands.log"), preset_rules("limit")).totals);
  EXPECT_NE(load_profile(fixture("profile.toml")), RiskProfile());
  const FiveCards full_house{Card(0, 0), Card(0, 1), Card(0, 2), Card(5, 0), Card(5, 1)};
  EXPECT_EQ(verdict(Classifier::load(fixture("classifier.safetensors")).logits({&full_house, 1})[0]),
            HandClass::full_house);

  const Rules kuhn = preset_rules("kuhn");
  const Strategy strategy = Strategy::load(fixture("kuhn.safetensors"), kuhn);
  const int middle_card = strategy.buckets(0, {}, std::array{cards("Ks")})[0];
  const double calls = strategy.chances(Betting(kuhn, "r"), middle_card)[index_of(Action::call)];
  EXPECT_NEAR(calls, 1.0 / 3, 0.01);  // Kuhn's solution
}

TEST(StoredFiles, APolicyNetworkStillReadsTheSameInputs) {
  const Rules rules = game_rules("no-limit", 6);
  const Betting betting(rules, "ffr250cff/r600c/c");
  const std::unique_ptr<Bot> bot = make_neural_bot(PolicyNetwork::load(fixture("policy.safetensors"), rules));
  const View view{betting.to_act(), cards("AhKh"), CardList(parse_cards("Qh7h2c9d")), betting};
  EXPECT_NEAR(bot->act(view).call, 0.312093, 1e-5);
  EXPECT_EQ(bot->raise_sizes(view)[1].to, 1275);
}

}  // namespace
}  // namespace alphapo::test
