#include <cmath>

#include "alphapo/bot/registry.h"
#include "alphapo/eval/compare.h"
#include "alphapo/eval/standings.h"
#include "alphapo/eval/tournament.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

const Rules& kuhn() {
  static const Rules rules = preset_rules("kuhn");
  return rules;
}

TEST(Compare, ABotDoesNotDifferFromItself) {
  const Comparison result =
      compare(player("uniform", kuhn()), player("uniform", kuhn()), {{player("random", kuhn())}}, {kuhn(), 1000});
  EXPECT_EQ(result.hands, 1000);
  EXPECT_EQ(result.difference.mean, 0);
  EXPECT_EQ(result.difference.ci95, 0);
  EXPECT_GT(result.ci95_unpaired, 100);
}

TEST(Compare, EachSideIsItsOwnMatchAndTablesCountAlike) {
  const MatchSettings settings{kuhn(), 600};
  const auto match = [&](const std::string& bot, const std::string& opponent) {
    return play_match(player(bot, kuhn()), player(opponent, kuhn()), settings).mbb.mean;
  };
  const Comparison result = compare(player("equilibrium", kuhn()), player("uniform", kuhn()),
                                    {{player("random", kuhn())}, {player("raise", kuhn())}}, {kuhn(), 1200});
  EXPECT_NEAR(result.mbb[0].mean, (match("equilibrium", "random") + match("equilibrium", "raise")) / 2, 1e-9);
  EXPECT_NEAR(result.mbb[1].mean, (match("uniform", "random") + match("uniform", "raise")) / 2, 1e-9);
  EXPECT_NEAR(result.difference.mean, result.mbb[0].mean - result.mbb[1].mean, 1e-9);
}

TEST(Compare, RaisingBeatsFoldingByTheBlindsAtATableOfFolders) {
  // Over a round of three seats, raising wins 150 + 100 + 50 chips, and folding breaks even.
  const Rules rules = game_rules("no-limit", 3);
  const Player fold = player("fold", rules);
  EXPECT_EQ(compare(player("raise", rules), fold, {{fold, fold}}, {rules, 30}).difference.mean, 1000);
  EXPECT_ERROR(compare(fold, fold, {{fold}}, {rules, 30}), "has 3 seats, but there are 2 players");
}

TEST(Until, StopsEarlyAtTheSameHandOnAnyNumberOfThreads) {
  const MatchSettings settings{.rules = kuhn(), .hands = 1'000'000, .until = StopRule()};
  const MatchResult one =
      play_match(player("equilibrium", kuhn()), player("uniform", kuhn()), settings, {.threads = 1});
  const MatchResult four =
      play_match(player("equilibrium", kuhn()), player("uniform", kuhn()), settings, {.threads = 4});
  EXPECT_TRUE(one.stopped && one.mbb.significant() && !one.failure);
  EXPECT_LT(one.hands, 5000);
  EXPECT_EQ(one.hands, four.hands);
  EXPECT_EQ(one.winnings.back().first, one.hands);
}

TEST(Until, WaitsForTheWidthAndNoLongerThanTheHands) {
  MatchSettings settings{.rules = kuhn(), .hands = 1'000'000, .until = StopRule{30}};
  const MatchResult narrow = play_match(player("uniform", kuhn()), player("random", kuhn()), settings);
  EXPECT_TRUE(narrow.stopped);
  EXPECT_NEAR(narrow.mbb.ci95, 29.8, 0.2);
  settings.hands = 500;
  const MatchResult capped = play_match(player("uniform", kuhn()), player("random", kuhn()), settings);
  EXPECT_FALSE(capped.stopped);
  EXPECT_EQ(capped.hands, 500);
}

TEST(ExhaustiveUntil, EqualBotsAreToldApartInAtMostOneRunOfTwenty) {
  constexpr int runs = 400;
  for (const Rules& rules : {kuhn(), game_rules("no-limit")}) {
    const Player bot = player("uniform", rules);
    int told_apart = 0;
    int by_plain_intervals = 0;
    for (int seed = 1; seed <= runs; ++seed) {
      MatchSettings settings{.rules = rules, .hands = 10'000, .duplicate = false, .until = StopRule()};
      settings.seed = seed;
      const MatchResult result = play_match(bot, bot, settings, {.threads = 1});
      told_apart += result.mbb.significant() ? 1 : 0;
      const auto misleads = [](const auto& point) { return point.second.significant(); };
      by_plain_intervals += std::ranges::any_of(result.winnings, misleads) ? 1 : 0;
    }
    EXPECT_LE(told_apart, runs / 20) << rules.name;
    EXPECT_GT(by_plain_intervals, runs / 4) << "peeking at plain intervals should mislead";
  }
}

TEST(Until, ARunOfSmallWinsBeforeTheRareLargeLossDoesNotMislead) {
  constexpr int runs = 1000;
  constexpr int odds = 100;
  int misled = 0;
  for (int run = 0; run < runs; ++run) {
    Rng rng(run);
    Moments results;
    bool stopped = false;
    while (results.count < 2000 && !stopped) {
      for (int deal = 0; deal < 50; ++deal) results.add(rng.below(odds + 1) == 0 ? -odds : 1);
      stopped = at_any_time(results.estimate(), results.count, 2 * odds).significant();
    }
    misled += stopped ? 1 : 0;
  }
  EXPECT_LE(misled, runs / 20);
}

/// Keeps to raising or to folding for long spells, as a bot does that has drawn a conclusion from a few hands.
class Moody final : public Bot {
 public:
  BotTraits traits() const override { return {.learns = true, .depends_on_view_alone = false}; }
  void begin_hand(const HandStart& start) override {
    Rng rng(start.seed);
    if (start.number == 0 || rng.below(hands_a_mood) == 0) mood_ = rng.below(2) == 0 ? Action::raise : Action::fold;
  }
  ActionMix act(const View& view) override { return ActionMix::always(mood_, view.betting); }

 private:
  static constexpr int hands_a_mood = 20;
  Action mood_ = Action::call;
};

TEST(ExhaustiveIntervals, CoverTheTruthWhenABotCarriesItsLuckForward) {
  // Against a folder, raising wins the ante, and checking breaks even.
  constexpr double truth = 500;
  constexpr int runs = 500;
  const Player moody{"moody", [] { return std::make_unique<Moody>(); }};
  int covered = 0;
  for (int seed = 1; seed <= runs; ++seed) {
    const MatchSettings settings{kuhn(), 4000, true, 1, static_cast<std::uint64_t>(seed)};
    const Estimate mbb = play_match(moody, player("fold", kuhn()), settings, {.threads = 1}).mbb;
    covered += std::abs(mbb.mean - truth) <= mbb.ci95 ? 1 : 0;
  }
  EXPECT_NEAR(covered, 0.95 * runs, 0.025 * runs);
}

TEST(Intervals, OfLearnersComeFromEightBatchesWhenThoseAreWider) {
  Standings standings(2, 1, Standings::paired);
  for (int deal = 0; deal < 256; ++deal) standings.add_deal(std::array{deal / 32 % 2 == 0 ? 1.0 : -1.0, 0.0});
  EXPECT_NEAR(standings.chips_a_hand(0).ci95, 1.969 / std::sqrt(255), 1e-3);
  standings.set_learning(true);
  EXPECT_NEAR(standings.chips_a_hand(0).ci95, 2.365 / std::sqrt(7), 1e-3);
  EXPECT_NEAR(standings.behind(0)[1].ci95, 2.365 / std::sqrt(7), 1e-3);
}

TEST(Tournament, TheRunOffPutsFirstWhoBeatsEveryone) {
  // `raise` wins most from the two folders, and loses to the equilibrium.
  const std::vector players{player("fold", kuhn()), player("raise", kuhn()), player("equilibrium", kuhn()),
                            player("fold", kuhn())};
  const TournamentResult result = play_tournament(players, {kuhn(), 20'000});
  EXPECT_EQ(result.ranking, (std::vector{1, 2, 0, 3}));
  EXPECT_EQ(result.runoff_ranking, (std::vector{2, 1, 0, 3}));
  const std::vector<std::pair<int, int>> the_folders{{0, 3}};
  EXPECT_EQ(result.too_close, the_folders);
  EXPECT_EQ(result.runoff_too_close, the_folders);
}

}  // namespace
}  // namespace alphapo::test
