#include "alphapo/eval/sweep.h"

#include "alphapo/bot/registry.h"
#include "alphapo/eval/standings.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

std::vector<SweepRow> sweep_against(std::string_view opponent, const SweepSettings& settings, int threads = 0) {
  return sweep(settings, Lookahead::builtin(), BotRegistry::builtin().player(opponent, {settings.rules}),
               {.threads = threads});
}

TEST(Sweep, NoRiskLosesTheAnteAndAFoldingOpponentPaysIt) {
  const SweepSettings settings{.risks = {0}, .games = 100};
  const SweepRow timid = sweep_against("call", settings)[0], unopposed = sweep_against("fold", settings)[0];
  EXPECT_EQ(timid.folds, 100);
  EXPECT_EQ(timid.chips.mean(), -1);
  EXPECT_EQ(unopposed.wins, 100);
  EXPECT_EQ(unopposed.chips.mean(), 1);
}

TEST(Sweep, ARowDependsOnNeitherThreadsNorTheOtherRisks) {
  const SweepRow alone = sweep_against("uniform", {.risks = {0.6}, .games = 5000}, 1)[0];
  const SweepRow among = sweep_against("uniform", {.risks = {0.3, 0.6}, .games = 5000}, 3)[1];
  EXPECT_EQ(std::tie(alone.wins, alone.draws, alone.folds, alone.chips.sum),
            std::tie(among.wins, among.draws, among.folds, among.chips.sum));
  EXPECT_EQ(among.games(), 5000);
}

TEST(Sweep, NeverFoldingWinsOrLosesSevenChipsAtEachShowdown) {
  const SweepRow row = sweep_against("call", {.risks = {100}, .games = 20'000})[0];
  EXPECT_EQ(row.folds, 0);
  EXPECT_EQ(row.chips.sum, 7 * (row.wins - row.losses));
  EXPECT_NEAR(row.draws / 20'000.0, 0.0407, 0.005);  // two random hands tie 4.07% of the time
}

TEST(Sweep, RoundRobinPlaysBothSeats) {
  const auto table = round_robin({.risks = {0, 100, 100}, .games = 200}, Lookahead::builtin());
  EXPECT_EQ(table[0][1].mean, -1);
  EXPECT_EQ(table[1][0].mean, 1);
  EXPECT_EQ(table[1][2].mean, 0);
}

TEST(ExhaustiveSweep, ThePapersRisksAreFourPlayersAndTheBestBeatsNeverFolding) {
  const std::vector<SweepRow> rows = sweep_against("call", {.risks = {0.1, 0.5, 0.8, 1.0}, .seed = 99});
  for (std::size_t i = 1; i < rows.size(); ++i) EXPECT_LT(rows[i].folds + 10'000, rows[i - 1].folds);
  EXPECT_GT(rows[2].chips.mean(), rows[2].chips.estimate().ci95);
}

TEST(Standings, CompareAnyTwoPlayersDealByDeal) {
  Rng rng(1);
  Standings standings(6, 2, Standings::paired);
  std::vector<std::vector<double>> deals(50, std::vector<double>(6));
  for (std::vector<double>& chips : deals) {
    for (double& value : chips) value = 3.0 * rng.below(3) - 2;
    standings.add_deal(chips);
  }
  for (std::size_t leader = 0; leader < 6; ++leader) {
    for (std::size_t other = 0; other < 6; ++other) {
      Moments plain;
      for (const std::vector<double>& chips : deals) plain.add((chips[leader] - chips[other]) / 2);
      EXPECT_DOUBLE_EQ(standings.behind(leader)[other].mean, plain.mean());
      EXPECT_DOUBLE_EQ(standings.behind(leader)[other].ci95, plain.estimate().ci95);
    }
  }
}

SweepResult result_against(std::string_view opponent, const SweepSettings& settings, const Execution& execution = {}) {
  return run_sweep(settings, Lookahead::builtin(), BotRegistry::builtin().player(opponent, {settings.rules}),
                   execution);
}

TEST(Sweep, BothSeatsCancelTheAdvantageOfABotOverItself) {
  SweepSettings settings{.risks = {0.8}, .games = 4000};
  EXPECT_GT(result_against("alphapo", settings).rows[0].chips.mean(), 0.2);
  settings.both_seats = true;
  const SweepRow row = result_against("alphapo", settings).rows[0];
  EXPECT_EQ(row.games(), 4000);
  EXPECT_EQ(row.chips.sum_of_squares, 0);
}

TEST(Sweep, ARiskIsBestOnlyWhenItIsAheadOfEveryOther) {
  // Risk 0 always loses the ante, so it is behind never folding by that one's chips plus 1.
  const SweepResult clear = result_against("call", {.risks = {100, 0}, .games = 4000});
  EXPECT_TRUE(clear.best_stands_out());
  EXPECT_DOUBLE_EQ(clear.rows[1].behind_best.mean, clear.rows[0].chips.mean() + 1);
  EXPECT_NEAR(clear.rows[1].behind_best.ci95, clear.rows[0].chips.estimate().ci95, 1e-12);
  EXPECT_FALSE(result_against("call", {.risks = {100, 0, 200}, .games = 4000}).best_stands_out());
}

TEST(Sweep, WhenStoppedItKeepsTheDealsThatEveryRiskFinished) {
  std::atomic<bool> stop = false;
  const Execution stopping{2, [&](const Progress& progress) { stop = progress.task == "sweeping"; }, &stop};
  const SweepResult result = result_against("call", {.risks = {0, 1}, .games = 1'000'000'000'000}, stopping);
  EXPECT_TRUE(result.interrupted);
  EXPECT_GT(result.rows[0].games(), 0);
  EXPECT_EQ(result.rows[0].folds, result.rows[1].games());
}

TEST(ExhaustiveSweep, TheGradedProfileIsADial) {
  const SweepResult result = result_against("call", {.profile = load_profile("graded"), .games = 500'000, .seed = 98});
  for (std::size_t i = 1; i < result.rows.size(); ++i) {
    const double step = static_cast<double>(result.rows[i - 1].folds - result.rows[i].folds) / 500'000;
    EXPECT_TRUE(step >= 0.02 && step <= 0.25) << result.rows[i].risk << ": " << step;
  }
  EXPECT_GE(result.rows[result.best].chips.mean(), 0.07);

  const Rules rules = preset_rules("continue-fold");
  const auto timid = BotRegistry::builtin().player("alphapo:profile=graded,risk=0.1", {rules}).make();
  EXPECT_EQ(timid->act({1, cards("AsAh"), {}, Betting(rules, "c")}).call, 1);
}

}  // namespace
}  // namespace alphapo::test
