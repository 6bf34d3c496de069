// A program written against the installed headers of the first release. It may grow, but what is here must go on
// compiling and passing unchanged.

#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/hand_table.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/calibration.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/hand_runner.h"
#include "alphapo/eval/replay.h"
#include "alphapo/eval/sweep.h"
#include "alphapo/eval/tournament.h"
#include "alphapo/poker/hand_description.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/sklansky.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/solve.h"
#include "alphapo/train/tune.h"

namespace alphapo::test {
namespace {

Player builtin(std::string_view name, const Rules& rules) { return BotRegistry::builtin().player(name, {rules}); }

/// Overrides every hook, and always does the same thing.
class Stubborn final : public Bot {
 public:
  explicit Stubborn(Action action) : action_(action) {}

  ActionMix act(const View& view) override { return ActionMix::always(action_, view.betting); }
  Explanation explain(const View& /*view*/) override { return {.rule = "always", .win_chance = 0.5}; }
  BotTraits traits() const override { return {.learns = false, .depends_on_view_alone = true}; }
  RangePolicy range_policy(int street, const CardList& board, std::span<const CardSet> holes) override {
    return Bot::range_policy(street, board, holes);
  }
  bool reads_suit_names() const override { return false; }
  void begin_hand(const HandStart& start) override { figures_["last"] = static_cast<double>(start.number); }
  void observe(const View& view) override { figures_["pot"] = view.betting.pot(); }
  void end_hand(const HandResult& result) override { figures_["chips"] += result.payoff; }
  void end_match() override { figures_.clear(); }
  Figures learned() const override { return figures_; }

 private:
  Action action_;
  Figures figures_;
};

TEST(Interface, RanksHands) {
  const CardSet royal = parse_card_set("AsKsQsJsTs"), wheel(parse_cards("As2d3c4h5s"));
  std::array<HandValue, 2> values;
  evaluate(std::array{royal, wheel}, values);
  EXPECT_GT(values[0], values[1]);
  EXPECT_EQ(hand_rank(evaluate(royal)), 1);
  EXPECT_EQ(class_keys[index_of(classify(wheel))], "straight");
  EXPECT_EQ(describe(values[1]), "straight, five high");
  EXPECT_EQ(shark_value(values[0]), 0x8c0000);
  EXPECT_EQ(to_string(best_five(royal | Card(0, 0))), "AsKsQsJsTs");
  EXPECT_EQ(ace_to_five_rank(wheel), 1);
  EXPECT_EQ(deuce_to_seven_rank(cards("7s5d4c3h2s")), 1);
  EXPECT_EQ(prime_key(cards("2c2d")), 6);
}

TEST(Interface, CountsOdds) {
  const Range aces = parse_range("AA");
  const EquityResult result = equity({.ranges = {aces, Range::only(cards("KsKh"))},
                                      .board = cards("2c7d9hJs"),
                                      .dead = cards("3c"),
                                      .method = EquityMethod::exact,
                                      .samples = 1,
                                      .seed = 1},
                                     {.threads = 1, .on_progress = [](const Progress&) {}, .stop = nullptr});
  EXPECT_NEAR(result.players[1].equity, 2.0 / 43, 1e-12);
  EXPECT_EQ(result.players[0].combos, aces.combos());
  const Odds draw = odds({.hole = cards("2h3h"), .board = cards("Qh9hKsJc"), .opponents = 1});
  EXPECT_NEAR(draw.classes[index_of(HandClass::flush)], 9.0 / 46, 1e-12);
  EXPECT_EQ(call_value(break_even(30, 10), 30, 10), 0);
  const int hole = hole_index(cards("AsAh"));
  EXPECT_EQ(starting_hand_name(starting_hand_of(all_holes[hole])), "AA");
  EXPECT_NEAR(preflop_chances(0).equity(), 0.852, 1e-3);
  EXPECT_EQ(sklansky_shares(aces)[sklansky_group(hole)], 1);
}

TEST(Interface, MeasuresAClassifier) {
  const Scratch scratch;
  Classifier(Classifier::builtin().parameters(), {{"recipe", "copy"}}).save(scratch.path("model"));
  Dataset rows;
  read_uci(scratch.write("rows", "1,1,2,1,3,5,4,9,1,13,0"), {.relabel = true, .max_rows = 1},
           [&](const Example& row) { rows.push_back(row); });
  const ClassifierEvaluation result = evaluate_rows(network_scorer(Classifier::load(scratch.path("model"))), rows);
  EXPECT_EQ(result.confusion.counts[1][1], count_classes(rows)[1]);
  EXPECT_EQ(result.confusion.accuracy(), 1);
  EXPECT_EQ(evaluate_stream(oracle_scorer(), [&](const auto& on_row) { on_row(rows[0]); }).confusion.total(), 1);
}

TEST(Interface, EntersABotInMatchesAndReplaysThem) {
  BotRegistry registry = BotRegistry::builtin();
  registry.add({.name = "stubborn",
                .summary = "",
                .parameters = {{.name = "action", .fallback = "call", .help = ""}},
                .prepare = [](const BotArguments& arguments, const BotContext&) -> BotFactory {
                  const Action action = all_actions[arguments.choice("action", {"fold", "call", "raise"})];
                  return [action] { return std::make_unique<Stubborn>(action); };
                }});
  const Rules rules = preset_rules("limit");
  const Player raiser = registry.player("stubborn:action=raise", {.rules = rules}), folder = builtin("fold", rules);

  const Scratch scratch;
  HandHistoryWriter log(scratch.path("hands.log"), rules);
  const MatchResult match = play_match(raiser, folder,
                                       {.rules = rules,
                                        .hands = 4,
                                        .duplicate = true,
                                        .sessions = 1,
                                        .seed = 1,
                                        .on_hand = [&](const HandRecord& hand, int seat) {
                                          log.write(hand, seat == 0 ? SeatNames{"a", "b"} : SeatNames{"b", "a"});
                                        }});
  log.finish();
  EXPECT_EQ(match.mbb.mean, 750);  // the two blinds, in turn
  EXPECT_EQ(match.learned[0].at("chips"), 15);
  EXPECT_EQ(replay(scratch.path("hands.log"), rules).totals.at("a"), 30);
  EXPECT_EQ(play_tournament({folder, raiser}, {.hands = 4}).ranking, (std::vector{1, 0}));
  EXPECT_EQ(calibrate(raiser, folder, {.hands = 2}).bins[5].decisions, 1);
}

TEST(Interface, RunsAHandAndConsultsABot) {
  const Rules rules = preset_rules("limit");
  Stubborn folder(Action::fold);
  HandRunner runner(rules, Dealer(rules, 1).deal(0), {&folder, nullptr}, 1, 0);
  runner.apply(Action::raise);
  EXPECT_EQ(consult(folder, runner.view(0)).mix.likeliest(), Action::fold);
  EXPECT_EQ(runner.step().action, Action::fold);
  EXPECT_EQ(runner.record().payoffs[1], 10);
  const std::string message = "MATCHSTATE:0:7:rc/:8dJd|/As9d6s";
  EXPECT_EQ(format_match_state(parse_match_state(message, rules)), message);
}

TEST(Interface, SolvesAndExploits) {
  const Rules kuhn = preset_rules("kuhn");
  const Solution solution = solve({.rules = kuhn, .iterations = 1000});
  EXPECT_NEAR(solution.value.value(), -1.0 / 18, 1e-3);
  const Player player{.name = "solved", .make = [&] { return make_equilibrium_bot(solution.strategy); }};
  EXPECT_NEAR(exploit(player, {.rules = kuhn}).chips.mean, 0, 1e-3);
}

TEST(ExhaustiveInterface, SweepsAndTunesAlphaPo) {
  const Rules rules = preset_rules("continue-fold");
  const Lookahead& lookahead = Lookahead::builtin();
  EXPECT_EQ(lookahead.frequencies(cards("AhKhQh7h2c")).completions(), 1081);
  const Betting start(rules, "c");
  EXPECT_EQ(make_alphapo_bot(lookahead, {.risk = 0})->act({1, cards("AhKh"), {}, start}).fold, 1);
  const SweepSettings settings{.rules = rules, .profile = {}, .risks = {0, 100}, .games = 10, .seed = 1};
  EXPECT_EQ(sweep(settings, lookahead, builtin("call", rules))[0].folds, 10);
  EXPECT_EQ(round_robin(settings, lookahead)[1][0].mean, 1);
  const TuneResult tuned =
      tune({.rules = rules, .start = {.risk = 0}, .generations = 1, .population = 2, .deals = 2, .test_deals = 2},
           lookahead, {builtin("call", rules)});
  EXPECT_EQ(tuned.before.mean, -1);  // the ante
}

}  // namespace
}  // namespace alphapo::test
