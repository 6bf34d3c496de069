#include <thread>

#include "alphapo/app/server/calculations.h"
#include "alphapo/app/server/card_routes.h"
#include "alphapo/app/server/games.h"
#include "alphapo/app/sitting/hint.h"
#include "alphapo/bot/consult.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using app::Calculations;
using app::Games;
using app::Json;

Json act(Games& games, const Json& state, std::string_view action, std::optional<int> to = std::nullopt) {
  Json body{{"step", state["step"]}, {"action", action}};
  if (to) body["to"] = *to;
  return games.act(state["id"], body.dump());
}

Json deal(Games& games, const Json& state) { return games.deal(state["id"], Json{{"step", state["step"]}}.dump()); }

Json call_down(Games& games, Json state) {
  while (state["hand"]["finished"] == false) state = act(games, state, "call");
  return state;
}

Json result_of(Calculations& calculations, const Json& started) {
  while (calculations.status(started["id"])["status"] == "running") std::this_thread::yield();
  return calculations.status(started["id"]).at("result");
}

TEST(WebTable, OffersAndTakesOnlyLegalAmounts) {
  Games games(Lookahead::builtin(), 1);
  Json state = games.create(R"({"game": "pot-limit", "bot": "call"})");
  EXPECT_EQ(state["hand"]["sizing"]["min"], 200);
  EXPECT_EQ(state["hand"]["sizing"]["max"], 300);  // the call of 50, and the pot of 200 after it
  state = act(games, state, "raise", 300);
  EXPECT_ERROR(act(games, state, "raise", 601), "from 100 to 600, not 601");
  EXPECT_ERROR(act(games, state, "call", 100), "with a raise only");
  EXPECT_EQ(act(games, state, "raise", 250)["hand"]["log"][3]["label"], "bet 250");
}

TEST(WebTable, StacksCarryOverAndAShortAllInMakesASidePot) {
  Games games(Lookahead::builtin(), 1);
  Json state =
      call_down(games, games.create(R"({"game": "no-limit", "bots": ["call", "call", "call"], "carry": true})"));
  state = call_down(games, deal(games, state));
  state = call_down(games, deal(games, state));
  std::vector<int> stacks;
  for (const Json& seat : state["hand"]["seats"]) stacks.push_back(seat["stack"]);
  std::ranges::sort(stacks);
  ASSERT_LT(stacks[0], stacks[2]);

  // Everyone calls every all-in, so the main pot is four times the shortest stack.
  for (state = deal(games, state); state["hand"]["finished"] == false;) {
    const Json sizing = state["hand"]["sizing"];
    state = sizing.is_null() ? act(games, state, "call") : act(games, state, "raise", sizing["max"].get<int>());
  }
  EXPECT_EQ(state["hand"]["pots"][0]["chips"], 4 * stacks[0]);
  for (const Json& seat : deal(games, state)["hand"]["seats"].get<std::vector<Json>>())
    EXPECT_GE(seat["stack"].get<int>() + seat["committed"].get<int>(), 100);
}

TEST(WebTable, TheButtonMovesToTheLeftAndHiddenCardsStayHidden) {
  Games games(Lookahead::builtin(), 1);
  Json state = games.create(R"({"game": "no-limit", "bots": ["call", "call", "call", "call", "call"]})");
  for (int hand = 0; hand < 3; ++hand) {
    const Json seats = state["hand"]["seats"];
    EXPECT_EQ(seats[3 + hand]["dealer"], true);  // the person starts under the gun
    for (int place = 1; place < 6; ++place) EXPECT_TRUE(seats[place]["cards"].empty());
    state = deal(games, call_down(games, state));
  }
}

TEST(WebTable, ADownloadedHandHasTheNumberThatThePageShows) {
  Games games(Lookahead::builtin(), 1);
  const Json first = call_down(games, games.create(R"({"bot": "call"})"));
  call_down(games, deal(games, first));
  const Scratch scratch;
  const std::string story =
      json_of("replay --hand 1 " + scratch.write("game.phhs", games.history(first["id"])))["story"];
  const Json cards = first["hand"]["you"]["cards"];
  EXPECT_CONTAINS(story, "you posts 5 and holds " + cards[0].get<std::string>() + cards[1].get<std::string>());
}

TEST(WebTable, AnOldHandSaysWhyItHasNoReasons) {
  Games games(Lookahead::builtin(), 1);
  Json state = games.create(R"({"bot": "call"})");
  for (int hand = 0; hand < 200; ++hand) state = deal(games, call_down(games, state));
  EXPECT_EQ(games.hand(state["id"], 0)["mind_kept_for"], 200);
  EXPECT_FALSE(games.hand(state["id"], 1).contains("mind_kept_for"));
}

TEST(WebTable, AHintIsOneMoveInTheGamesOwnWords) {
  Games games(Lookahead::builtin(), 1);
  const Json hint = games.hint(games.create(R"({"game": "continue-fold", "bot": "call"})")["id"]);
  ASSERT_EQ(hint["choices"].size(), 2);
  EXPECT_EQ(hint["choices"][1]["verb"], "continue");
  EXPECT_CONTAINS(hint["reason"], hint["actions"]["call"] >= 0.5 ? "would continue" : "would fold");
}

TEST(WebTable, AHintsPotOddsLeaveOutChipsThatAShortStackCannotWin) {
  Rules rules = game_rules("no-limit");
  rules.stacks = {1000, 10'000};
  const Betting betting(rules, "r10000");
  EXPECT_DOUBLE_EQ(app::hint_for({0, cards("AhKh"), {}, betting}).break_even, 900.0 / 2000);
}

TEST(WebTable, TheReviewTakesOutLuckAndFindsTheFoldedHands) {
  Games games(Lookahead::builtin(), 1);
  Calculations calculations;
  Json state = games.create(R"({"bot": "raise"})");
  EXPECT_ERROR(calculations.start_review(games.finished_hands(state["id"])), "nothing to review");
  for (int hand = 0; hand < 10; ++hand) state = deal(games, act(games, state, "fold"));

  const Json review = result_of(calculations, calculations.start_review(games.finished_hands(state["id"])));
  EXPECT_EQ(review["chips"], -75);  // five small blinds and five big ones
  EXPECT_NE(review["chips_without_luck"]["mean"], -75);
  EXPECT_EQ(review["decisions"], 10);
  const Json& leak = review["leaks"][0];
  EXPECT_EQ(leak["played"], "fold");
  const Json held = games.hand(state["id"], leak["hand"].get<int>() - 1)["you"]["cards"];
  EXPECT_TRUE(std::is_permutation(held.begin(), held.end(), leak["hole"].begin()));
}

TEST(Bayes, GivesNoChanceToAClassThatTheBoardRulesOut) {
  const Rules limit = preset_rules("limit");
  const Betting betting(limit, "cc/cc/cc/r");
  const Explanation why = consult(*BotRegistry::builtin().player("bayes", {limit}).make(),
                                  {1, cards("Kd9c"), CardList(parse_cards("Ks8d2h3cQs")), betting})
                              .explanation;
  const ByClass<double>& classes = why.opponent_classes.value();
  EXPECT_NEAR(classes[0] + classes[1] + classes[2] + classes[3], 1, 1e-12);  // no straight, flush or paired board
}

TEST(WebCalculator, KnownCardsOfOthersAndDeadCardsCannotCome) {
  Calculations calculations;
  const Json equity =
      result_of(calculations, calculations.start_equity(R"({"ranges": ["KsKd", "KhKc"], "board": "9c5d2h"})"));
  EXPECT_EQ(equity["players"][0]["classes"][3], 0);
  const Json odds =
      result_of(calculations, calculations.start_odds(R"({"hole": "AhKh", "board": "Qh7h2c9s", "dead": "3h4h5hAs"})"));
  EXPECT_EQ(odds["outs"], 11);
}

TEST(WebCalculator, TheCardsThatARangeFavoursComeLessOften) {
  // Each of these hands holds two of the nine hearts that are left, so seven of 44 cards make the flush.
  Calculations calculations;
  const Json odds = result_of(
      calculations, calculations.start_odds(R"({"hole": "AhKh", "board": "Qh7h2c9s", "against": "JhTh,6h5h"})"));
  EXPECT_NEAR(odds["classes"][5].get<double>(), 7.0 / 44, 1e-12);
}

TEST(WebUploads, AFileKeepsOnlyTheLastPartOfItsNameAndALimitHolds) {
  app::Upload upload;
  const auto fill = [](const app::Upload::Sink& sink) { sink("text"); };
  upload.add("hands/today.txt", 4, fill);
  EXPECT_EQ(upload.without_folder(upload.only_file()), "today.txt");
  EXPECT_ERROR(upload.add("..", 4, fill), "cannot be the name of a file");
  EXPECT_ERROR(upload.add("year.txt", app::Upload::max_bytes, fill), "1 GiB together");
}

TEST(WebSolver, SolvesAndBrowsesAndKeepsOnlyTheNewest) {
  Calculations calculations;
  const auto start = [&] {
    return calculations.start_spot(R"({"ranges": ["AA,QQ", "KK"], "board": "2c3d7h8s9d", "pot": 100, "stack": 100,
                                       "river_bets": "100%", "accuracy": 0.0001})");
  };
  const Json first = start();
  EXPECT_NEAR(result_of(calculations, first)["ev"][0].get<double>(), 75, 0.02);
  const Json node = calculations.spot_node(first["id"], R"({"line": "bet:100"})");
  EXPECT_NEAR(node["actions"][1]["frequency"].get<double>(), 0.5, 0.01);
  for (int i = 0; i < Calculations::max_solutions; ++i) result_of(calculations, start());
  EXPECT_ERROR(calculations.spot_node(first["id"], "{}"), "solve again");
}

TEST(WebClassifier, ShowsTheBestFiveAndAScoreInProportionToTheRisk) {
  const auto ask = [](double risk) {
    const Json body{{"hole", "AhKh"}, {"board", "Qh7h2c3h"}, {"risk", risk}};
    return app::classify_cards(body.dump(), network_scorer(Classifier::builtin()), Lookahead::builtin());
  };
  const Json bold = ask(1);
  EXPECT_EQ(bold["network"]["cards"], Json({"3h", "7h", "Qh", "Kh", "Ah"}));
  EXPECT_EQ(bold["network"]["true_class"], 5);
  EXPECT_EQ(bold["completions"], 46);
  EXPECT_NEAR(bold["score"].get<double>(), 0.867, 1e-9);  // the default weight of a certain flush
  EXPECT_EQ(bold["decision"], "continue");
  EXPECT_EQ(ask(0.1)["decision"], "fold");
}

}  // namespace
}  // namespace alphapo::test
