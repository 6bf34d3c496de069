#include <set>

#include "alphapo/bot/detail/standing.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/match.h"
#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/program.h"
#include "alphapo/train/push_fold.h"
#include "alphapo/train/torch/policy/card_stock.h"
#include "alphapo/train/torch/policy/learn.h"
#include "alphapo/train/torch/policy/lesson.h"
#include "alphapo/train/torch/policy/plain_mistakes.h"

namespace alphapo::test {
namespace {

TEST(Curriculum, MixedTablesReachEveryEndOfTheirSpans) {
  const Curriculum curriculum{.stacks = StackSpan{3, 250}, .mixed = true};
  const Rules own = game_rules("no-limit", 6);
  std::set<int> seats;
  std::set<int> stacks;
  std::set<std::pair<bool, Structure>> antes_and_structures;
  Rng rng(1);
  for (int hand = 0; hand < 3000; ++hand) {
    const Rules table = curriculum.draw_table(own, rng);
    ASSERT_NO_THROW(table.validate());
    seats.insert(table.seats());
    stacks.insert(table.stacks.begin(), table.stacks.end());
    antes_and_structures.emplace(table.ante > 0, table.structure);
  }
  EXPECT_EQ(seats, (std::set{3, 4, 5, 6, 7, 8, 9}));
  EXPECT_EQ(*stacks.begin(), 300);
  EXPECT_EQ(*stacks.rbegin(), 25'000);
  EXPECT_EQ(antes_and_structures.size(), 4U);
}

TEST(CardStock, EveryDealIsLegalAndAcesComeAsOftenAsTheyShould) {
  const Rules rules = game_rules("no-limit", 9);
  const int deals = 60'000;
  int aces = 0;
  int honest_deals = 0;
  for (int place = 0; place < deals / 3; ++place) {
    CardStock stock;
    for (int iteration = 0; iteration < 3; ++iteration) {
      Rng rng(7, place, iteration);
      const DealtCards dealt = stock.deal(rules, 7, place, iteration, rng);
      CardSet all = dealt.board.set();
      for (const CardList& hole : dealt.holes) all |= hole.set();
      ASSERT_EQ(all.size(), 5 + 9 * 2);
      if (stock.rigging() != Rigging::none) continue;
      ++honest_deals;
      aces += (dealt.holes[8].set() & cards("AcAdAhAs")).size();
    }
  }
  EXPECT_NEAR(aces / (2.0 * honest_deals), 1 / 13.0, 0.004);
}

TEST(CardStock, RiggedHolesAreAmongTheBestOrTheWorst) {
  const Rules rules = game_rules("no-limit");
  int rigged = 0;
  int extreme = 0;
  for (int place = 0; place < 5000; ++place) {
    CardStock stock;
    Rng rng(7, place);
    const DealtCards dealt = stock.deal(rules, 7, place, 0, rng);
    if (stock.rigging() != Rigging::holes) continue;
    const double percentile = Standing(rules, dealt.holes[0].set(), dealt.board.set()).percentile();
    ++rigged;
    extreme += percentile < 0.1 || percentile > 0.9 ? 1 : 0;
  }
  EXPECT_GT(rigged, 100);
  EXPECT_GT(extreme, 0.85 * rigged);  // an honest deck would give a fifth
}

std::string mistakes_of(std::string_view hole, std::string_view board, std::string_view history) {
  const Rules rules = game_rules("no-limit");
  const OutputSet mistakes =
      plain_mistakes(Betting(rules, history), card_inputs_of(rules, cards(hole), CardList(parse_cards(board))));
  return std::string(mistakes[MoveMenu::fold] ? "fold " : "") + (mistakes[MoveMenu::call] ? "call" : "");
}

TEST(PlainMistakes, OnlyWhatTheCardsAndThePriceRuleOut) {
  EXPECT_EQ(mistakes_of("3c2d", "AsKsQsJsTs", "cc/cc/cc/r10000"), "fold ");
  EXPECT_EQ(mistakes_of("AhKh", "Qh7h2h9c4d", "cc/cc/cc/c"), "call");
  EXPECT_EQ(mistakes_of("AhKh", "Qh7h2h9c4d", "cc/cc/cc/"), "");  // it may check to raise
  EXPECT_EQ(mistakes_of("4c3d", "Qh7h2sKc9d", "cc/cc/cc/r300"), "call");
  EXPECT_EQ(mistakes_of("8c7d", "Qh3h2s", "r9000c/r9100"), "fold ");
  EXPECT_EQ(mistakes_of("8c7d", "Qh3h2s", "r300c/r900"), "");
}

TEST(Lesson, FollowsTheTeacherNearItsTreeAndNowhereElse) {
  const Rules rules = game_rules("no-limit", 2, 10);
  const SizedStrategy teacher = solve_push_fold({.rules = rules}).strategy;
  const auto lesson = [&](const Rules& table, std::string_view history, std::string_view hole) {
    const Betting betting(table, history);
    return lesson_of(teacher, betting, MoveMenu(betting), cards(hole));
  };
  EXPECT_EQ(lesson(rules, "", "AsAd").value()[MoveMenu::all_in], 1);
  EXPECT_EQ(lesson(rules, "r950", "7s2d").value()[MoveMenu::fold], 1);
  EXPECT_EQ(lesson(rules, "r200", "7s2d"), std::nullopt);
  EXPECT_EQ(lesson(game_rules("no-limit", 2, 11), "", "AsAd"), std::nullopt);
}

TEST(Learn, ItStartsFromANetworkOfTheFirstVersionAsThatPlays) {
  const Rules rules = game_rules("no-limit");
  const PolicyNetwork first = PolicyNetwork::load(source_path("tests/fixtures/v1/no-limit-policy.safetensors"), rules);
  const PolicyNetwork later = learn({.rules = rules, .iterations = 1, .hidden = first.width(), .from = first}).network;
  EXPECT_GT(later.input_count(), first.input_count());
  const std::vector<float> inputs = PolicyNetwork::inputs(cards("AhKh"), {}, Betting(rules, "r300"));
  for (int output = 0; output < PolicyNetwork::outputs; ++output)
    EXPECT_NEAR(later.logits(inputs)[output], first.logits(inputs)[output], 1e-3);
}

/// What it wins from `call` in Kuhn poker, and what a best response wins from it, in mbb.
std::pair<double, double> counter_to_calling(double caution) {
  const Rules rules = preset_rules("kuhn");
  const Player caller = BotRegistry::builtin().player("call", {rules});
  const Learned learned =
      learn({.rules = rules, .iterations = 500, .hidden = 16, .curriculum = {.against = {caller}, .caution = caution}});
  const Player pupil{"pupil", [&] { return make_neural_bot(learned.network); }};
  const MatchSettings match{.rules = rules, .hands = 20'000, .reduction = {.method = Reduction::aivat}};
  return {play_match(pupil, caller, match).adjusted.value().mbb.mean, learned.history.back().response.value().mean};
}

TEST(Learn, AgainstABotItFindsTheBestResponseAndCautionMakesThatSafer) {
  const auto [bold_winnings, bold_leak] = counter_to_calling(0);
  const auto [cautious_winnings, cautious_leak] = counter_to_calling(0.9);
  EXPECT_NEAR(bold_winnings, 1000 / 3.0, 25);  // a king, one deal in three, wins one more chip
  EXPECT_LT(cautious_winnings, bold_winnings);
  EXPECT_LT(cautious_leak, bold_leak);
}

TEST(LearnCommand, TakesSpansOpponentsAndAFirstNetwork) {
  const Scratch scratch;
  const std::string learn =
      "learn --iterations 2 --batch 32 --out " + scratch.path("n.safetensors") + " --game no-limit ";
  EXPECT_EQ(json_of(learn + "--stack 3-250 --mixed --seats 6 --hidden 8")["hands"], 64);
  expect_refusal(learn + "--seats 6 --hidden 8 --resume", 1, "stacks 3-250, mixed tables");
  EXPECT_EQ(json_of(learn + "--from builtin --against beliefs shark --caution 0.5")["yardstick"], "beliefs");
  expect_refusal(learn + "--from builtin --hidden 7", 1, "hidden units, not 7");
  expect_refusal(learn + "--caution 0.5", 2, "needs --against");
  expect_refusal(learn + "shark", 2, "bots follow --against");
  expect_refusal(learn + "--stack 250-3", 2, "as in 3-250");
}

}  // namespace
}  // namespace alphapo::test
