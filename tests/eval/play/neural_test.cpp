#include "alphapo/bot/consult.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/match.h"
#include "alphapo/eval/sweep.h"
#include "alphapo/poker/hole.h"
#include "alphapo/tests/support/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// What `neural` wins when copies of the opponent fill the other seats.
Estimate neural_against(const std::string& opponent, const Rules& rules, std::int64_t hands) {
  std::vector<Player> players(rules.seats(), player(opponent, rules));
  players[0] = player("neural", rules);
  return play_match(players, {.rules = rules, .hands = hands, .seed = 17, .reduction = {Reduction::luck}})
      .adjusted->mbb;
}

TEST(Neural, PlaysAnyHoldemTableToTheEnd) {
  Rng rng(1);
  for (int game = 0; game < 25; ++game) {
    const Rules rules = random_game(rng);
    const MatchResult result =
        play_match(std::vector(rules.seats(), player("neural:risk=2", rules)), {.rules = rules, .hands = 18});
    EXPECT_EQ(result.failure, std::nullopt);
    EXPECT_GE(result.hands, 18);
  }
}

TEST(Neural, AnswersForAWholeRangeAsForEachHand) {
  const Rules rules = game_rules("no-limit", 2);
  const std::unique_ptr<Bot> bot = player("neural", rules).make();
  const CardList board(parse_cards("Qh7h2c9d"));
  const Betting betting(rules, "r250c/cc/r500");
  std::vector<CardSet> holes;
  for (int hole = 0; hole < hole_count; hole += 3) {
    if (!all_holes[hole].cards().intersects(board.set())) holes.push_back(all_holes[hole].cards());
  }
  const std::vector<MoveChances> moves = RangeMoves(*bot, 2, board, holes).moves(betting);
  ASSERT_GT(moves.size(), 2U);
  for (std::size_t hand = 0; hand < holes.size(); ++hand) {
    const Advice advice = consult(*bot, {1, holes[hand], board, betting});
    for (const MoveChances& option : moves) {
      const auto size = std::ranges::find(advice.sizes, option.move.to, &RaiseSize::to);
      const double share = option.move.action != Action::raise ? 1 : size == advice.sizes.end() ? 0 : size->share;
      ASSERT_DOUBLE_EQ(option.by_hand[hand], advice.mix[option.move.action] * share) << to_string(holes[hand]);
    }
  }
}

TEST(Neural, CallsAnAllInWithAcesAndNotWithSevenDeuce) {
  for (const int seats : {2, 6}) {
    const Rules rules = game_rules("no-limit", seats);
    const std::unique_ptr<Bot> bot = player("neural", rules).make();
    const Betting betting(rules, "r10000");
    EXPECT_EQ(consult(*bot, {betting.to_act(), cards("AsAd"), {}, betting}).mix.call, 1) << seats;
    EXPECT_EQ(consult(*bot, {betting.to_act(), cards("7s2d"), {}, betting}).mix.fold, 1) << seats;
  }
}

TEST(Neural, IsHardToExploitInLeduc) {
  const Rules rules = preset_rules("leduc");
  EXPECT_LT(exploit(player("neural", rules), {rules}).chips.mean, 0.10);
}

TEST(Neural, ARiskOutOfRangeIsRefused) {
  const Rules rules = preset_rules("kuhn");
  EXPECT_ERROR(player("neural:risk=0", rules), "from 0.01 to 100");
  EXPECT_ERROR(make_neural_bot(PolicyNetwork::builtin(rules), 101), "from 0.01 to 100");
}

TEST(ExhaustiveNeural, AsTheRiskRisesFoldsFallAndSwingsRise) {
  for (const Rules& rules : {preset_rules("continue-fold"), preset_rules("limit"), game_rules("no-limit", 2)}) {
    const SweepSettings settings{.rules = rules, .risks = {0.25, 0.5, 1, 2, 4}, .games = 6000, .both_seats = true};
    std::vector<Player> players;
    for (const double risk : settings.risks) players.push_back(player("neural:risk=" + std::to_string(risk), rules));
    const std::vector<SweepRow> rows = run_sweep(settings, players, player("neural", rules)).rows;
    for (std::size_t row = 1; row < rows.size(); ++row) {
      EXPECT_LT(rows[row].folds, rows[row - 1].folds) << rules.name << " at " << rows[row].risk;
      EXPECT_GT(rows[row].swing, rows[row - 1].swing) << rules.name << " at " << rows[row].risk;
    }
  }
}

TEST(ExhaustiveNeural, BeatsTheHandMadeBots) {
  for (const char* const opponent : {"alphapo:profile=tuned", "shark", "bayes"}) {
    const Estimate mbb = neural_against(opponent, preset_rules("limit"), 10'000);
    EXPECT_GT(mbb.mean, mbb.ci95) << opponent;
  }
  for (const int seats : {2, 6}) {
    const Estimate mbb = neural_against("shark", game_rules("no-limit", seats), 12'000);
    EXPECT_GT(mbb.mean, mbb.ci95) << seats;
  }
}

}  // namespace
}  // namespace alphapo::test
