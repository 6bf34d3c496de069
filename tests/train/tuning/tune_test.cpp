#include "alphapo/train/tune.h"

#include "alphapo/bot/registry.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/tuning/cross_entropy.h"

namespace alphapo::test {
namespace {

TEST(CrossEntropy, FindsADistantPeakThroughNoise) {
  CrossEntropySearch search({0, 0, 0}, 0.5);
  Rng rng(1);
  for (int generation = 0; generation < 60; ++generation) {
    const auto points = search.propose(32, rng);
    std::vector<double> scores(points.size());
    std::ranges::transform(points, scores.begin(), [&](const auto& p) {
      return -std::abs(p[0] - 5) - std::abs(p[1] + 2) - std::abs(p[2]) + 0.05 * rng.normal();
    });
    search.update(points, scores);
  }
  EXPECT_NEAR(search.mean()[0], 5, 0.1);
  EXPECT_NEAR(search.mean()[1], -2, 0.1);
}

TEST(ExhaustiveTune, GainsSignificantlyInBothGamesOnFreshDeals) {
  for (const char* const game : {"continue-fold", "limit"}) {
    const TuneSettings settings{.rules = preset_rules(game), .generations = 12, .deals = 3000, .test_deals = 50'000};
    const TuneResult result =
        tune(settings, Lookahead::builtin(), {BotRegistry::builtin().player("alphapo", {settings.rules})});
    EXPECT_EQ(result.before.mean, 0);  // against itself, from both seats
    EXPECT_GT(result.gain.mean, result.gain.ci95) << game;
  }
}

}  // namespace
}  // namespace alphapo::test
