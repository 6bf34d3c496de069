#include "alphapo/bot/consult.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/search_bot.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/players.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

CardList board_of(std::string_view text) { return CardList(parse_cards(text)); }

/// Leduc's equilibrium with a coarse second round: there it knows only whether it has a pair, and plays any other hand
/// as if it held the best one without.
class CoarseLeduc final : public Bot {
 public:
  explicit CoarseLeduc(const Rules& rules) : exact_(player("equilibrium", rules).make()) {}

  ActionMix act(const View& view) override {
    if (view.board.size() == 0 || classify(view.known()) == HandClass::pair) return exact_->act(view);
    const bool ace_is_out = view.board.set().intersects(cards("AsAh"));
    return exact_->act({view.seat, cards(ace_is_out ? "Ks" : "As"), view.board, view.betting});
  }

 private:
  std::unique_ptr<Bot> exact_;
};

TEST(Search, InLeducItMendsACoarseBaseAndDoesNotSpoilAnExactOne) {
  const Rules leduc = preset_rules("leduc");
  const auto lost_by = [&](const Player& bot) { return exploit(bot, {leduc}).chips.mean; };
  const Player coarse{"coarse", [&] { return std::make_unique<CoarseLeduc>(leduc); }};
  EXPECT_LT(lost_by(search_player(coarse, leduc)), 0.5 * lost_by(coarse));
  EXPECT_LT(lost_by(player("search", leduc)), 0.02);
}

TEST(Search, AnExactEquilibriumStaysOneInEachSeat) {
  constexpr double value_of_second_seat = 0.0856;
  const Rules leduc = preset_rules("leduc");
  const Exploitability result = exploit(player("search:iterations=1000", leduc), {leduc});
  EXPECT_NEAR(result.by_seat[0], -value_of_second_seat, 0.003);
  EXPECT_NEAR(result.by_seat[1], value_of_second_seat, 0.003);
}

/// Leduc's equilibrium in the first seat, and a caller in the second.
class LopsidedLeduc final : public Bot {
 public:
  explicit LopsidedLeduc(const Rules& rules) : exact_(player("equilibrium", rules).make()) {}

  ActionMix act(const View& view) override { return view.seat == 0 ? exact_->act(view) : ActionMix{.call = 1}; }

 private:
  std::unique_ptr<Bot> exact_;
};

TEST(Search, OneSeatCanGetWorseWhereTheBasePlaysTheOtherBadly) {
  const Rules leduc = preset_rules("leduc");
  const Player base{"lopsided", [&] { return std::make_unique<LopsidedLeduc>(leduc); }};
  const Exploitability alone = exploit(base, {leduc});
  const Exploitability searching = exploit(search_player(base, leduc), {leduc});
  EXPECT_NEAR(alone.by_seat[1], 0.086, 0.001);
  EXPECT_NEAR(searching.by_seat[1], 0.190, 0.005);
  EXPECT_LT(searching.chips.mean, alone.chips.mean);
}

/// Calls. It prefers batches, as a network does, and raises a flag when it has played some hands.
class Alarm final : public Bot {
 public:
  Alarm(std::atomic<bool>& flag, int hands) : flag_(flag), hands_left_(hands) {}

  BotTraits traits() const override { return {.prefers_batches = true}; }
  ActionMix act(const View&) override { return {.call = 1}; }
  void end_hand(const HandResult&) override {
    if (--hands_left_ == 0) flag_ = true;
  }

 private:
  std::atomic<bool>& flag_;
  int hands_left_;
};

TEST(Search, AStopEndsItsSolveAndTheMatchKeepsTheFinishedHands) {
  const Rules limit = preset_rules("limit");
  std::atomic<bool> stop = false;
  const Player search =
      BotRegistry::builtin().player("search:base=call,from=river,iterations=2", {.rules = limit, .stop = &stop});
  const Player alarm{"alarm", [&] { return std::make_unique<Alarm>(stop, 6); }};
  const MatchResult result = play_match(search, alarm, {.rules = limit, .hands = 100}, {.threads = 1, .stop = &stop});
  // Each side of a duplicate match has its own alarm, so the first goes off halfway through the sixth deal.
  EXPECT_EQ(result.hands, 10);

  const Betting betting(limit, "rc/cc/cc/");
  EXPECT_THROW(search.make()->act({0, cards("Kd9d"), board_of("Ks8d5d3cTd"), betting}), Interrupted);
}

TEST(Search, FollowsItsBaseUntilItsFirstStreet) {
  const Rules limit = preset_rules("limit");
  const Betting betting(limit, "rc/cc/r");
  const View view{1, cards("Kd9d"), board_of("Ks8d5d3c"), betting};
  EXPECT_EQ(player("search:from=river", limit).make()->act(view), player("equilibrium", limit).make()->act(view));
}

TEST(Search, OnTheRiverItIsFarHarderToExploitThanItsBase) {
  const Rules limit = preset_rules("limit");
  const Betting betting(limit, "rc/cc/rc/");
  const auto lost_by = [&](std::string_view bot) {
    return exploit_from(player(bot, limit), betting, board_of("Ks8d5d3cTd")).chips.mean;
  };
  EXPECT_LT(lost_by("search:from=river"), 0.5 * lost_by("equilibrium"));
}

TEST(Search, PlaysSoundlyAfterALineAndWithAHandThatItsBaseNeverHas) {
  // The base never raises and never folds. The nuts must not fold, and the worst hand must not call a third bet.
  const Rules limit = preset_rules("limit");
  const Betting betting(limit, "rrc/rrc/rc/rrr");
  const std::unique_ptr<Bot> bot = player("search:base=call,from=river", limit).make();
  EXPECT_GT(bot->act({1, cards("AsKs"), board_of("QsJsTs7d6c"), betting}).raise, 0.95);
  EXPECT_GT(bot->act({1, cards("3d2c"), board_of("QsJsTs7d6c"), betting}).fold, 0.8);
}

TEST(Search, AnswersAlikeWhateverTheSuitsAreCalledAndWhateverCameBefore) {
  const Rules limit = preset_rules("limit");
  const Betting betting(limit, "rc/cc/cr");
  const Player search = player("search:iterations=4", limit);
  const ActionMix fresh = search.make()->act({0, cards("Ah7h"), board_of("Jh8h4h4c"), betting});

  const std::unique_ptr<Bot> used = search.make();
  const Betting other(limit, "cc/cc/");
  used->act({0, cards("2d2c"), board_of("Js8s4s4d"), other});
  EXPECT_EQ(used->act({0, cards("As7s"), board_of("4s8sJs4d"), betting}), fresh);
}

TEST(Search, SolvesAgainAfterASizeThatItsTreeLacks) {
  const Rules rules = game_rules("no-limit");
  const std::unique_ptr<Bot> bot = player("search:from=river", rules).make();
  const CardList board = board_of("QsJsTs7d2c");
  // Against a tiny bet the price is so good that a middling hand stays, and against a huge one it folds.
  const Betting tiny(rules, "r1000c/cc/cc/r1101");
  const Betting huge(rules, "r1000c/cc/cc/r9777");
  EXPECT_LT(bot->act({1, cards("Jd8d"), board, tiny}).fold, 0.1);
  EXPECT_GT(bot->act({1, cards("4d4c"), board, huge}).fold, 0.9);

  const Betting small_raises(rules, "r250c/cc/cc/r350r450r550");
  EXPECT_GT(bot->act({1, cards("AsKs"), board, small_raises}).raise, 0.9);

  // The royal flush gets the pot and the bet for a call, whatever the ranges are.
  const Explanation why = consult(*bot, {1, cards("AsKs"), board, huge}).explanation;
  ASSERT_GE(why.move_values.size(), 2);
  EXPECT_EQ(why.move_values[0].chips, 0);
  EXPECT_NEAR(why.move_values[1].chips, 1000 + 9777, 0.5);
  EXPECT_NEAR(why.own_range.value().total(), 1, 1e-9);
  EXPECT_EQ(why.belief.value().without(cards("As")), *why.belief);
}

TEST(Search, PlaysWholeMatchesThatAivatCanFollow) {
  for (const Rules& rules : {game_rules("no-limit"), game_rules("pot-limit"), preset_rules("continue-fold")}) {
    const MatchResult result =
        play_match(player("search:base=call,from=river,iterations=3", rules), player("random", rules),
                   {.rules = rules, .hands = 30, .reduction = {Reduction::aivat, 8}});
    EXPECT_EQ(result.failure.value_or(""), "") << rules.name;
    EXPECT_EQ(result.hands, 30);
  }
}

TEST(Search, RefusesWhatItCannotWrap) {
  const Rules limit = preset_rules("limit");
  EXPECT_ERROR(player("search:base=beliefs", limit), "needs a fixed policy");
  EXPECT_ERROR(player("search", game_rules("no-limit", 3)), "heads-up only");
  EXPECT_ERROR(exploit(player("search", limit), {limit}), "--history and --board");
  EXPECT_EQ(BotRegistry::builtin().files("search:base=alphapo:risk=1;profile=p.toml", FileUse::read),
            std::vector<std::string>{"p.toml"});
}

}  // namespace
}  // namespace alphapo::test
