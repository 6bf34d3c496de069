#include "alphapo/eval/sweep.h"

#include "alphapo/bot/registry.h"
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

}  // namespace
}  // namespace alphapo::test
