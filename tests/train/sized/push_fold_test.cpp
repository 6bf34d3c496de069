#include "alphapo/train/push_fold.h"

#include <numeric>

#include "alphapo/base/statistics.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/table_setup.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Rules table_of(const std::vector<double>& stacks, double ante = 0) {
  std::vector<std::string> notes;
  return table_rules({"no-limit", static_cast<int>(stacks.size()), stacks, ante}, notes);
}

double sum_of(const std::vector<double>& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

TEST(PushFold, HeadsUpMeetsTheValuesFromAnIndependentTable) {
  struct Known {
    int stack;
    double pushes;
    double calls;
    double value;
  };
  for (const Known known :
       {Known{5, 0.715, 0.621, 0.056201}, Known{8, 0.619, 0.450, -0.004137}, Known{10, 0.583, 0.374, -0.045371},
        Known{15, 0.457, 0.286, -0.127227}, Known{20, 0.402, 0.217, -0.183190}}) {
    const PushFoldSolution solution = solve_push_fold({game_rules("no-limit", 2, known.stack)});
    ASSERT_EQ(solution.decisions.size(), 2);
    EXPECT_NEAR(solution.decisions[0].share, known.pushes, 0.001);
    EXPECT_NEAR(solution.decisions[1].share, known.calls, 0.001);
    EXPECT_NEAR(solution.values[1], known.value, 2e-6);
    EXPECT_NEAR(sum_of(solution.values), 0, 1e-6);
    EXPECT_LT(solution.exploitability(), 1e-6);
  }
}

TEST(PushFold, HeadsUpPrizesChangeNoRange) {
  const PushFoldSolution solution = solve_push_fold({table_of({10, 30}), {.prizes = {70, 30}}});
  EXPECT_NEAR(solution.decisions[0].share, 0.583, 0.001);
  EXPECT_NEAR(solution.values[1], 30 + 40 * (30 - 0.045371) / 40, 1e-4);
}

TEST(PushFold, ABlindThatIsAllInHasNoChoice) {
  EXPECT_EQ(solve_push_fold({table_of({1, 10})}).decisions.size(), 1);
  EXPECT_TRUE(solve_push_fold({table_of({0.3, 0.4})}).decisions.empty());
}

TEST(ExhaustivePushFold, TheBlindsOfThreeSeatsPlayAsHeadsUpOnceTheButtonHasFolded) {
  const PushFoldSolution solution = solve_push_fold({game_rules("no-limit", 3, 10)});
  std::vector<std::string> histories;
  for (const PushFoldDecision& decision : solution.decisions) histories.push_back(decision.history);
  ASSERT_EQ(histories, (std::vector<std::string>{"", "f", "fr", "r", "rf", "rc"}));
  EXPECT_NEAR(solution.decisions[1].share, 0.583, 0.03);
  EXPECT_NEAR(solution.decisions[2].share, 0.374, 0.03);
  EXPECT_LT(solution.exploitability(), 0.004);
  EXPECT_NEAR(sum_of(solution.values), 0, 1e-6);
}

TEST(ExhaustivePushFold, TheRefereeFindsTheSameValuesWithSidePotsAndAntes) {
  const Rules rules = table_of({4, 12, 7.5, 2}, 0.2);
  const PushFoldSolution solution = solve_push_fold({rules});
  const Player player{"solved", [&] { return make_sized_equilibrium_bot(solution.strategy); }};
  std::vector<Moments> by_seat(rules.seats());
  const auto add = [&](std::span<const LineupHand> hands) {
    for (int seat = 0; seat < rules.seats(); ++seat) by_seat[seat].add(hands[0].hand.payoffs[seat] / rules.big_blind());
  };
  play_hands(
      {.rules = rules, .players = std::vector(4, player), .lineups = {{.players = {0, 1, 2, 3}}}, .deals = 400'000},
      {.on_deal = add});
  for (int seat = 0; seat < rules.seats(); ++seat)
    EXPECT_NEAR(by_seat[seat].mean(), solution.values[seat], 4 * by_seat[seat].standard_error());
}

TEST(ExhaustivePushFold, OnTheBubbleACallNeedsAFarBetterHandAndThreadsChangeNothing) {
  const Rules rules = game_rules("no-limit", 3, 10);
  const PushFoldSettings settings{rules, {.prizes = {50, 50}}};
  const PushFoldSolution solution = solve_push_fold(settings, {.threads = 3});
  // A call turns a prize of about 33 into 50 or 0, so it must win about twice in three.
  EXPECT_LT(solution.decisions[2].share, 0.2);
  EXPECT_GT(solution.decisions[1].share, 0.9);
  EXPECT_NEAR(sum_of(solution.values), 100, 1e-3);
  EXPECT_EQ(solve_push_fold(settings, {.threads = 1}).values, solution.values);
}

TEST(PushFold, StoppedAtOnceItAdmitsHowFarOffItIs) {
  const std::atomic<bool> stop = true;
  const PushFoldSolution solution = solve_push_fold({game_rules("no-limit", 4, 10)}, {.stop = &stop});
  EXPECT_FALSE(solution.reached_accuracy);
  EXPECT_GT(solution.exploitability(), 0.3);
}

}  // namespace
}  // namespace alphapo::test
