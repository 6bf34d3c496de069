#include "alphapo/eval/audit.h"

#include <algorithm>
#include <set>

#include "alphapo/bot/consult.h"
#include "alphapo/bot/detail/standing.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// The move that a leak makes in a view, if it has one there.
using PlantedLeak = std::function<std::optional<Move>(const View&)>;

class LeakyBot final : public Bot {
 public:
  LeakyBot(std::unique_ptr<Bot> base, PlantedLeak leak) : base_(std::move(base)), leak_(std::move(leak)) {}

  BotTraits traits() const override { return base_->traits(); }
  ActionMix act(const View& view) override {
    const std::optional<Move> move = leak_(view);
    return move ? ActionMix::always(move->action, view.betting) : base_->act(view);
  }
  RaiseSizes raise_sizes(const View& view) override {
    const std::optional<Move> move = leak_(view);
    return move ? RaiseSizes{{move->to}} : base_->raise_sizes(view);
  }

 private:
  std::unique_ptr<Bot> base_;
  PlantedLeak leak_;
};

AuditTable audit_table(const std::string& bot, const Rules& rules) { return {rules, player(bot, rules)}; }

AuditTable with_leak(AuditTable table, const PlantedLeak& leak) {
  table.player.make = [make = table.player.make, leak] { return std::make_unique<LeakyBot>(make(), leak); };
  return table;
}

/// The kinds of blunder and the styles of probe that stand out.
std::set<std::string> findings_of(const Audit& result) {
  EXPECT_EQ(result.failure, std::nullopt);
  std::set<std::string> names;
  for (const BlunderRate& blunder : result.blunders) {
    if (blunder.stands_out) names.insert(blunder.kind);
  }
  for (const ProbeMatch& match : result.probes) {
    if (match.stands_out) names.insert(match.style.name);
  }
  return names;
}

constexpr AuditSettings blunders_alone{.situations = 80, .hands = 0, .response_hands = 0};

void expect_found(const std::string& name, const AuditTable& table, const PlantedLeak& leak,
                  const AuditSettings& settings = blunders_alone) {
  EXPECT_FALSE(findings_of(audit({table}, settings)).contains(name));
  EXPECT_TRUE(findings_of(audit({with_leak(table, leak)}, settings)).contains(name));
}

std::optional<Move> move_if(bool condition, Move move) { return condition ? std::optional(move) : std::nullopt; }
bool on_the_river(const View& view) { return view.board.size() == 5; }

TEST(Audit, FindsABotThatFoldsWhenTheBoardPlays) {
  expect_found("folds-unbeatable", audit_table("call", game_rules("no-limit")), [](const View& view) {
    return move_if(on_the_river(view) && evaluate(view.known()) == evaluate(view.board.set()), Action::fold);
  });
}

TEST(Audit, FindsABotThatGivesUpAfterManyRaises) {
  expect_found("folds-aces", audit_table("equilibrium", preset_rules("limit")),
               [](const View& view) { return move_if(view.betting.raises() >= 3, Action::fold); });
}

TEST(Audit, FindsABotThatTakesATinyBetForATrap) {
  expect_found("folds-at-long-odds", audit_table("call", game_rules("no-limit", 6)), [](const View& view) {
    return move_if(view.betting.street() == 2 && 20 * view.betting.to_call() < view.betting.pot(), Action::fold);
  });
}

TEST(Audit, FindsABotThatPaysOffEveryRiverBet) {
  expect_found("calls-without-a-chance", audit_table("probe:style=value", game_rules("pot-limit")),
               [](const View& view) { return move_if(on_the_river(view), Action::call); });
}

TEST(Audit, FindsABotThatNeverRaisesOnTheRiver) {
  expect_found("checks-down-the-nuts", audit_table("probe:style=value", game_rules("no-limit", 9, 25)),
               [](const View& view) { return move_if(on_the_river(view), Action::call); });
}

TEST(Audit, FindsABotThatShovesOnlyMonstersButNotOneThatShovesEverything) {
  const Rules rules = game_rules("no-limit", 2, 250);
  expect_found("overbets-only-the-best", audit_table("probe:style=value", rules), [](const View& view) {
    const bool is_monster = Standing(view.betting.rules(), view.hole, view.board.set()).percentile() > 0.97;
    return move_if(is_monster, {Action::raise, view.betting.legal().max_raise_to});
  });
  const Audit shover = audit({audit_table("probe:style=shove", rules)}, blunders_alone);
  EXPECT_FALSE(findings_of(shover).contains("overbets-only-the-best"));
}

TEST(Audit, AProbeFindsAnEquilibriumThatFoldsTooMuchOnTheFlop) {
  const auto needs_a_pair = [](const View& view) {
    const bool has_missed =
        view.board.size() == 3 && Standing(view.betting.rules(), view.hole, view.board.set()).beats < 0.8;
    return move_if(has_missed, Action::fold);
  };
  expect_found("barrel", audit_table("equilibrium", preset_rules("limit")), needs_a_pair,
               {.situations = 0, .hands = 3000, .response_hands = 0});
}

TEST(Audit, FindsTheLeaksOfTheReleasedNetwork) {
  const std::string bot = "neural:network=" + source_path("tests/fixtures/v1/no-limit-policy.safetensors");
  const AuditTable table = audit_table(bot, game_rules("no-limit", 2, 10));
  const Audit result = audit({table}, {.situations = 250, .hands = 800, .response_hands = 0});
  const std::set<std::string> found = findings_of(result);
  EXPECT_FALSE(result.sound());
  for (const char* const name : {"shove", "folds-unbeatable", "folds-at-long-odds"})
    EXPECT_TRUE(found.contains(name)) << name;
}

/// Against Kuhn poker's equilibrium many tricks lose nothing at all, which is the hardest case for a false alarm.
TEST(Audit, AnEquilibriumPassesInNineteenRunsOfTwenty) {
  const AuditTable table = audit_table("equilibrium", preset_rules("kuhn"));
  int failed = 0;
  for (std::uint64_t run = 0; run < 100; ++run)
    failed += !audit({table}, {.situations = 20, .hands = 200, .response_hands = 0, .seed = 2 * run}).sound();
  EXPECT_LE(failed, 5);
}

/// By trying every hand that an opponent could hold.
bool loses_to_some_hand(CardSet hole, CardSet board) {
  const std::vector<Card> rest = (preset_rules("limit").deck() - hole - board).sorted();
  for (const Card one : rest) {
    for (const Card other : rest) {
      if (one != other && evaluate(board | one | other) > evaluate(board | hole)) return true;
    }
  }
  return false;
}

TEST(Audit, AnExampleIsALegalDecisionWithAHandThatCannotLose) {
  for (int seats = 2; seats <= max_seats; ++seats) {
    const AuditTable table = with_leak(audit_table("call", game_rules("no-limit", seats, 3 * seats)),
                                       [](const View& view) { return move_if(on_the_river(view), Action::fold); });
    const BlunderRate blunder = audit({table}, {.situations = 20, .hands = 0, .response_hands = 0}).blunders.at(0);
    ASSERT_EQ(blunder.kind, "folds-unbeatable");
    ASSERT_FALSE(blunder.examples.empty());
    for (const BlunderExample& example : blunder.examples) {
      const Betting betting(table.rules, example.history);
      EXPECT_EQ(consult(*table.player.make(), {betting.to_act(), example.hole, example.board, betting}).mix.fold, 1);
      EXPECT_FALSE(loses_to_some_hand(example.hole, example.board.set()));
    }
  }
}

TEST(Audit, TheThreadsDoNotChangeIt) {
  const AuditTable table = audit_table("uniform", game_rules("no-limit", 3, 25));
  const auto figures_with = [&](int threads) {
    const Audit result = audit({table}, {.situations = 60, .hands = 90}, {.threads = threads});
    std::vector<double> figures;
    for (const BlunderRate& blunder : result.blunders) figures.push_back(blunder.rate.mean);
    for (const ProbeMatch& match : result.probes) figures.push_back(match.mbb.mean);
    return figures;
  };
  EXPECT_EQ(figures_with(1), figures_with(3));
}

TEST(Audit, StoppingKeepsWhatIsFinished) {
  std::atomic<bool> stop = false;
  Execution execution{.threads = 1, .stop = &stop};
  execution.on_progress = [&](const Progress& progress) { stop = stop || progress.task == "probes"; };
  const Audit result = audit({audit_table("fold", preset_rules("leduc"))}, {.situations = 50}, execution);
  EXPECT_EQ(result.failure, "interrupted");
  EXPECT_FALSE(result.sound());
  EXPECT_LE(result.probes.size(), 1);
}

}  // namespace
}  // namespace alphapo::test
