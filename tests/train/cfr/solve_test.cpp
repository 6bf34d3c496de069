#include "alphapo/train/solve.h"

#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/match.h"
#include "alphapo/model/detail/hand_features.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/cfr/clustering.h"

namespace alphapo::test {
namespace {

TEST(Solve, SmallGamesReachTheirKnownValues) {
  for (const auto& [game, value] : {std::pair{"kuhn", -1.0 / 18}, {"leduc", -0.0856}}) {
    const Solution solution = solve({preset_rules(game), 1000});
    const Strategy strategy = solution.strategy;
    EXPECT_NEAR(solution.value.value(), value, 1e-4);
    EXPECT_LT(exploit({"solved", [&] { return make_equilibrium_bot(strategy); }}, {preset_rules(game)}).chips.mean,
              0.001);
  }
}

TEST(Solve, AResumedRunEndsAsAnUnbrokenOneDoes) {
  const Scratch scratch;
  SolveSettings settings{.rules = preset_rules("leduc"), .iterations = 20, .checkpoint = scratch.path("state")};
  solve(settings);
  settings.iterations = 50, settings.resume = true;
  solve(settings).strategy.save(scratch.path("resumed"));
  solve({settings.rules, 50}).strategy.save(scratch.path("unbroken"));
  EXPECT_TRUE(scratch.read("resumed") == scratch.read("unbroken"));
  settings.rules = preset_rules("kuhn");
  EXPECT_ERROR(solve(settings), "other settings");
  EXPECT_ERROR(Strategy::load(scratch.path("resumed"), settings.rules), "for the game 'leduc'");
}

TEST(Clustering, FindsTheMeansOfSeparateClumps) {
  Rng rng(1);
  const std::vector<std::uint16_t> points{0, 0, 2, 2, 400, 10, 404, 10, 10, 300, 10, 306};
  const Centroids centroids = cluster(points, 2, 3, rng, {});
  const auto home = [&](int point) { return centroids.nearest(std::span(points).subspan(2 * point)); };
  EXPECT_EQ(centroids.coordinates()[2 * home(2)], 402);
  EXPECT_EQ(centroids.coordinates()[2 * home(4) + 1], 303);
  EXPECT_EQ(home(0), home(1));
}

TEST(HandFeatures, ADrawIsOftenWorthlessAndOftenTheNutsWhereAPairIsNeither) {
  const HandFeatures features(cards("Ah9h2cKd"), {});
  const auto draw = features.of(hole_index(cards("6h5h"))), pair = features.of(hole_index(cards("9s3d")));
  EXPECT_GT(draw[6], 300);  // of 500: the share of rivers that leave it this weak
  EXPECT_EQ(pair[6], 0);
  EXPECT_EQ(draw[25], 500 * 37 / 46);  // all but the nine hearts
}

TEST(ExhaustiveSolve, HoldemSelfPlaySoonBeatsACallerAndSurvivesItsFile) {
  const Scratch scratch;
  const Rules rules = preset_rules("limit");
  solve({.iterations = 500'000, .buckets = 8}).strategy.save(scratch.path("strategy"));
  const Strategy strategy = Strategy::load(scratch.path("strategy"), rules);
  const Player solved{"solved", [&] { return make_equilibrium_bot(strategy); }};
  const Estimate mbb = play_match(solved, BotRegistry::builtin().player("call", {rules}), {.hands = 3000}).mbb;
  EXPECT_GT(mbb.mean, mbb.ci95);
}

}  // namespace
}  // namespace alphapo::test
