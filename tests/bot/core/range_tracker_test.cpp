#include "alphapo/bot/detail/range_tracker.h"

#include <gmock/gmock.h>

#include "alphapo/bot/registry.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/hole.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

using testing::Each;
using testing::ElementsAre;

/// With an ace it raises three times in four, and opens to 300 as often as to 1,000. Otherwise it calls.
class AceRaiser final : public Bot {
 public:
  ActionMix act(const View& view) override {
    const bool has_ace = view.hole.intersects(cards("AsAhAdAc"));
    return has_ace ? ActionMix{.call = 0.25, .raise = 0.75} : ActionMix{.call = 1};
  }
  RaiseSizes raise_sizes(const View& view) override {
    if (!view.betting.history().empty()) return Bot::raise_sizes(view);
    return {{300, 0.5}, {1000, 0.5}};
  }
};

/// The chance of a seat's moves with one hand, from asking the bot about that hand alone.
double plain_reach(Bot& bot, int seat, CardSet hole, const Betting& betting, const CardList& board) {
  if (hole.intersects(board.set())) return 0;
  double reach = 1;
  for_each_move(betting, [&](const Betting& state, Move move) {
    if (state.to_act() != seat || reach == 0) return;
    const View view{seat, hole, board.first(state.rules().board_size(state.street())), state};
    reach *= bot.act(view)[move.action];
    if (move.action != Action::raise || reach == 0) return;
    double share = 0;
    for (const RaiseSize& size : bot.raise_sizes(view)) share += size.to == move.to ? size.share : 0;
    reach *= share;
  });
  return reach;
}

/// A bot's likeliest line up to the turn, if every seat held these cards and none folded.
Betting line_to_the_turn(Bot& bot, const Rules& rules, CardSet hole, const CardList& board) {
  Betting betting(rules);
  while (betting.street() < 2) {
    const View view{betting.to_act(), hole, board.first(rules.board_size(betting.street())), betting};
    if (betting.raises() == 0 && bot.act(view).raise > 0) {
      betting.apply({Action::raise, bot.raise_sizes(view)[0].to});
    } else {
      betting.apply(Action::call);
    }
  }
  return betting;
}

TEST(RangeTracker, AgreesWithAskingTheBotAboutEachHand) {
  const CardList board(parse_cards("Qh7h2c9d"));
  std::vector<CardSet> hands;
  for (int hole = 0; hole < hole_count; hole += 13) hands.push_back(all_holes[hole].cards());

  for (const Rules& rules : {game_rules("limit", 2), game_rules("no-limit", 2), game_rules("no-limit", 3)}) {
    const std::unique_ptr<Bot> bot = BotRegistry::builtin().player("neural", {rules}).make();
    const Betting betting = line_to_the_turn(*bot, rules, cards("AhJh"), board);
    SCOPED_TRACE(betting.history());
    RangeTracker<double> exact(*bot, seat_bit(0) | seat_bit(1), hands);
    RangeTracker<float> rounded(*bot, seat_bit(0) | seat_bit(1), hands);
    exact.observe_all(betting, board);
    rounded.observe_all(betting, board);

    double total = 0;
    for (const int seat : {0, 1}) {
      for (std::size_t hand = 0; hand < hands.size(); ++hand) {
        const double expected = plain_reach(*bot, seat, hands[hand], betting, board);
        ASSERT_NEAR(exact.reach(seat)[hand], expected, 1e-12) << to_string(hands[hand]);
        ASSERT_NEAR(rounded.reach(seat)[hand], expected, 1e-6) << to_string(hands[hand]);
        total += expected;
      }
    }
    EXPECT_GT(total, 0);
  }
}

/// Heads-up no-limit, where seat 1 speaks first before the flop.
class TrackingAces : public testing::Test {
 protected:
  RangeTracker<double> after(std::string_view history, MoveReading reading) {
    RangeTracker<double> range(bot, seat_bit(1), hands, reading);
    range.observe_all(Betting(rules, history), {});
    return range;
  }

  const Rules rules = game_rules("no-limit", 2);
  const std::vector<CardSet> hands{cards("AsKd"), cards("7h2c"), cards("AhQd")};
  AceRaiser bot;
};

TEST_F(TrackingAces, ARaiseCountsWithTheShareOfItsAmount) {
  EXPECT_THAT(after("r300", MoveReading::exact).reach(1), ElementsAre(0.375, 0, 0.375));
}

TEST_F(TrackingAces, AnotherPlayersMoveSaysNothing) {
  EXPECT_THAT(after("cr777", MoveReading::exact).reach(1), ElementsAre(0.25, 1, 0.25));
}

TEST_F(TrackingAces, AnExactReadingLeavesNoHandAfterAMoveThatTheBotNeverMakes) {
  for (const Move move : {Move(Action::fold), Move(Action::raise, 400)}) {
    RangeTracker<double> range(bot, seat_bit(1), hands);
    EXPECT_FALSE(range.observe(Betting(rules), move, {}));
    EXPECT_THAT(range.reach(1), Each(0));
  }
}

TEST_F(TrackingAces, ALenientReadingTakesTheNearestRaiseAndSkipsAMoveThatTheBotNeverMakes) {
  EXPECT_THAT(after("r400", MoveReading::lenient).reach(1), ElementsAre(0.375, 0, 0.375));
  EXPECT_THAT(after("f", MoveReading::lenient).reach(1), Each(1));
}

TEST_F(TrackingAces, OnlyALenientReadingSkipsAMoveOfHandsThatAreRuledOutAlready) {
  const MoveChances only_seven_deuce{Action::call, {0, 1, 0}};
  RangeTracker<double> lenient = after("r300", MoveReading::lenient);
  lenient.observe(1, only_seven_deuce);
  EXPECT_THAT(lenient.reach(1), ElementsAre(0.375, 0, 0.375));

  RangeTracker<double> exact = after("r300", MoveReading::exact);
  exact.observe(1, only_seven_deuce);
  EXPECT_THAT(exact.reach(1), Each(0));
}

TEST_F(TrackingAces, GoesOnWithTheHandsThatAreNotDropped) {
  RangeTracker<double> range = after("r300c", MoveReading::exact);
  const CardList flop(parse_cards("Kd8s3s"));
  range.drop_impossible(flop.set());
  EXPECT_THAT(range.hands(), ElementsAre(cards("AhQd")));
  EXPECT_TRUE(range.observe(Betting(rules, "r300c/c"), Action::raise, flop));
  EXPECT_THAT(range.reach(1), ElementsAre(0.375 * 0.75));
}

TEST_F(TrackingAces, KeepsAHandThatAnyOfItsSeatsMayHold) {
  RangeTracker<double> range(bot, seat_bit(0) | seat_bit(1), hands);
  range.observe_all(Betting(rules, "r300c"), {});
  range.drop_impossible({});
  EXPECT_EQ(range.hands(), hands);
  EXPECT_THAT(range.reach(0), ElementsAre(0.25, 1, 0.25));
}

}  // namespace
}  // namespace alphapo::test
