#include "alphapo/train/solve_table.h"

#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/preflop_ranges.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/pots.h"
#include "alphapo/tests/support/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/sized/table_dealer.h"

namespace alphapo::test {
namespace {

TableSolveSettings short_solve(const Rules& rules, std::int64_t iterations) {
  TableSolveSettings settings;
  settings.rules = rules;
  settings.iterations = iterations;
  return settings;
}

TEST(TableGame, PaysWhatThePotsPayAndGivesEachMoveACellOfItsOwn) {
  constexpr int buckets = 3;
  Rng rng(28);
  for (int games = 0; games < 12;) {
    const Rules rules = random_game(rng);
    if (rules.seats() > 4) continue;
    ++games;
    const TreeMenu menu = TreeMenu::usual(rules);
    const TableGame game(
        rules, [&](const Betting& betting) { return menu.moves_in(betting); }, {}, buckets, false);
    AllInDealer dealer(rules.seats());
    std::vector<int> uses(game.cells);
    game.tree.for_each_node(Betting(rules), [&](int node, const Betting& betting) {
      const TableStep& step = game.steps[node];
      if (game.tree[node].kind == MoveTree::Kind::deal) return;
      for (int bucket = 0; bucket < (step.street == 0 ? starting_hand_count : buckets); ++bucket) {
        for (int move = 0; move < step.move_count; ++move) ++uses.at(step.first_cell_of(bucket) + move);
      }
      if (!step.is_ending()) return;
      const TableDeal deal = dealer.deal(rng);
      const BySeat<double> chips = Pots(betting).payoffs(deal.values, OddChips::fractions);
      for (int seat = 0; seat < rules.seats(); ++seat)
        ASSERT_NEAR(game.endings.gain(static_cast<int>(step.next), seat, deal), chips[seat] / rules.big_blind(), 1e-4);
    });
    EXPECT_EQ(std::ranges::count(uses, 1), uses.size());
  }
}

TEST(ExhaustiveSolveTable, WithAllInAsItsOnlyMoveItFindsPushFold) {
  TableSolveSettings settings = short_solve(game_rules("no-limit", 2, 10), 500'000);
  settings.menu = {.opens = parse_bet_sizes("allin"), .limpers = 0};
  const TableSolution solution = solve_table(settings);
  EXPECT_NEAR(follow_preflop_line(solution.strategy, "").moves[1].frequency, 0.583, 0.025);
  EXPECT_NEAR(follow_preflop_line(solution.strategy, "SB allin").moves[1].frequency, 0.374, 0.025);
  EXPECT_NEAR(solution.values[1].mean, -0.045371, 2 * solution.values[1].ci95);
}

TEST(SolveTable, AResumedRunWritesWhatAnUnbrokenOneDoes) {
  const Scratch scratch;
  TableSolveSettings settings = short_solve(game_rules("pot-limit", 3, 4), 1000);
  settings.payoff.rake.share = 0.05;
  settings.whole_game = true;
  const TableSolution unbroken = solve_table(settings, {.threads = 1});
  unbroken.strategy.save(scratch.path("unbroken"));
  EXPECT_LT(unbroken.values[0].mean + unbroken.values[1].mean + unbroken.values[2].mean, -0.01);

  settings.checkpoint = scratch.path("checkpoint");
  settings.iterations = 333;
  solve_table(settings, {.threads = 1});
  settings.iterations = 1000;
  settings.resume = true;
  solve_table(settings, {.threads = 1}).strategy.save(scratch.path("resumed"));
  SizedStrategy::load(scratch.path("resumed")).save(scratch.path("again"));
  EXPECT_TRUE(scratch.read("again") == scratch.read("unbroken"));

  settings.payoff.rake.share = 0.04;
  EXPECT_ERROR(solve_table(settings), "its rake is");
}

/// The referee checks every answer, so a match that ends without a failure shows that they were all legal.
TEST(SolveTable, ItsBotAnswersAnyBettingAtAnyTable) {
  for (const Rules& rules : {game_rules("no-limit", 3, 12), game_rules("limit", 2, 5)}) {
    TableSolveSettings settings = short_solve(rules, 3000);
    settings.whole_game = true;
    const SizedStrategy strategy = solve_table(settings).strategy;
    std::vector<Player> players(rules.seats(), {"solved", [&] { return make_sized_equilibrium_bot(strategy); }});
    for (const char* const opponent : {"uniform", "probe:style=least"}) {
      players[0] = player(opponent, rules);
      EXPECT_EQ(play_match(players, {.rules = rules, .hands = 600}).failure, std::nullopt);
    }
  }
}

TEST(SolveTable, RefusesWhatItCannotSolveBeforeItStarts) {
  EXPECT_ERROR(solve_table(short_solve(game_rules("no-limit", 7), 1)), "at most 6 seats");
  EXPECT_ERROR(solve_table(short_solve(preset_rules("leduc"), 1)), "hold'em only");
  TableSolveSettings settings = short_solve(game_rules("limit", 3), 1);
  settings.payoff.prizes = {1};
  EXPECT_ERROR(solve_table(settings), "prizes depend on the stacks");
}

}  // namespace
}  // namespace alphapo::test
