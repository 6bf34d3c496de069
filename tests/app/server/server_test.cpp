#include "alphapo/app/server/server.h"

#include <thread>

#include <fmt/format.h>

#include "alphapo/app/server/calculations.h"
#include "alphapo/app/server/games.h"
#include "alphapo/app/server/hand_json.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/registry.h"
#include "alphapo/data/detail/acpc_socket.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using app::Games;
using app::Json;

std::string move(const Json& state, std::string_view action) {
  return Json{{"step", state["step"]}, {"action", action}}.dump();
}

TEST(Table, RepliesHoldNothingOfTheBotsUntilTheHandEnds) {
  Games games(Lookahead::builtin(), 1);
  for (const char* const bot : {"alphapo", "shark", "beliefs", "bayes", "equilibrium"}) {
    Json state = games.create(Json{{"bot", bot}}.dump());
    const std::string id = state["id"];
    std::string seen;
    for (; state["hand"]["finished"] == false; state = games.act(id, move(state, "call"))) {
      seen += state.dump() + games.hand(id, 0).dump() + games.hint(id).dump() + games.history(id);
    }
    for (const Json& card : state["hand"]["bot"]["cards"]) EXPECT_EQ(seen.find(card.dump()), std::string::npos) << bot;
    EXPECT_EQ(seen.find("explanation"), std::string::npos);
    EXPECT_CONTAINS(state.dump(), "explanation");
  }
}

TEST(Table, AnUnfinishedHandLooksTheSameWhateverTheBotHoldsAndWhateverIsToCome) {
  const Rules rules = preset_rules("limit");
  app::Sitting sitting(rules, BotRegistry::builtin().player("call", {rules}), 1);
  sitting.act(Action::call);
  app::SeatedHand other = sitting.hand();
  DealtCards& deal = other.record.cards;
  Rng rng(1);
  Deck rest(CardSet::full_deck() - deal.holes[0].set() - deal.holes[1].set() - deal.board.set());
  deal.holes[1 - other.seat] = CardList(rest.draw(2, rng).sorted());
  deal.board = deal.board.first(3);
  for (const Card card : rest.draw(2, rng)) deal.board.push_back(card);
  other.thoughts.clear();
  EXPECT_EQ(app::hand_json(other, false), app::hand_json(sitting.hand(), false));
  EXPECT_NE(app::hand_json(other, true), app::hand_json(sitting.hand(), true));
}

TEST(Table, ABadMoveChangesNothing) {
  Games games(Lookahead::builtin(), 1);
  const Json first = games.create(R"({"bot": "call"})"), bystander = games.create(R"({"bot": "call"})");
  const std::string id = first["id"];
  const Json state = games.act(id, move(first, "call"));
  EXPECT_ERROR(games.act(id, move(first, "call")), "repeated");
  EXPECT_ERROR(games.act(id, move(state, "fold")), "checking is free");
  EXPECT_ERROR(games.act(id, move(state, "shove")), "must be fold");
  EXPECT_ERROR(games.deal(id, R"({"step": 1})"), "not over");
  EXPECT_ERROR(games.change_settings(id, R"({"open": true, "risk": "x"})"), "'risk'");
  EXPECT_ERROR(games.act(id, std::string(5000, '[')), "nested");
  EXPECT_EQ(games.state(id), state);
  EXPECT_EQ(games.state(bystander["id"]), bystander);
}

TEST(Table, NoRequestNamesAFileOrAProgramAndGamesAreBounded) {
  Games games(Lookahead::builtin(), 1);
  for (const char* const bot : {"exec:/bin/true", "alphapo:profile=tuned", "bayes:save=x"})
    EXPECT_ERROR(games.create(Json{{"bot", bot}}.dump()), "not one of the bots");
  EXPECT_ERROR(games.create(R"({"bot": "call", "game": "./a.game"})"), "unknown game");
  const std::string oldest = games.create(R"({"bot": "call"})")["id"];
  for (std::size_t i = 0; i < Games::max_games; ++i) games.create(R"({"bot": "call"})");
  EXPECT_ERROR(games.state(oldest), "no such game");
}

TEST(Server, RefusesForeignAndOversizedRequestsAndABusyPort) {
  const app::Server server(0, Lookahead::builtin(), 1);
  const auto status = [&](std::string_view options, std::string_view route = "api/games") {
    return shell(fmt::format("curl -s --noproxy '*' -o /dev/null -w '%{{http_code}}' {} http://127.0.0.1:{}/{}",
                             options, server.port(), route))
        .out;
  };
  const std::string body = R"( -d '{"bot": "call"}')";
  EXPECT_EQ(status(body), "200");
  EXPECT_EQ(status("", ""), "200");
  EXPECT_EQ(status("-H 'Host: elsewhere.example'" + body), "403");
  EXPECT_EQ(status("-H 'Origin: http://elsewhere.example'" + body), "403");
  EXPECT_EQ(status("-H 'Transfer-Encoding: chunked'" + body), "411");
  EXPECT_EQ(status("-H 'Content-Encoding: gzip'" + body), "415");
  EXPECT_EQ(status("-H 'Content-Length: 99999999'" + body), "413");
  EXPECT_EQ(status("-d '{'"), "400");
  EXPECT_EQ(status("--path-as-is", "../CMakeLists.txt"), "404");
  expect_refusal(fmt::format("serve --port {}", server.port()), 1, "in use");
}

TEST(Server, SeveralPagesPlayAndCalculateAtOnce) {
  Games games(Lookahead::builtin(), 1);
  app::Calculations calculations;
  const std::string watched = games.create(R"({"bot": "call"})")["id"];
  const std::vector<std::string> bots{"alphapo", "beliefs", "bayes", "equilibrium"};
  parallel_for(4, {.threads = 4}, "", [&](std::int64_t page, int) {
    const std::string sum = calculations.start_equity(R"({"ranges": ["AsAh", "KsKh"], "board": "AdAc2h"})")["id"];
    Json state = games.create(Json{{"bot", bots[page]}}.dump());
    while (state["hand"]["finished"] == false) {
      state = games.act(state["id"], move(state, "call"));
      games.change_settings(watched, Json{{"open", page % 2 == 0}}.dump());
      games.hint(watched);
    }
    EXPECT_EQ(state["winnings"].size(), 1);
    while (calculations.status(sum)["status"] == "running") std::this_thread::yield();
    EXPECT_EQ(calculations.status(sum)["result"]["players"][0]["equity"],
              1);  // four aces, and no straight flush to come
  });
}

TEST(Play, TakesPipedKeysAndEndsWithASummary) {
  const Outcome outcome = shell("echo 'x fold fff' | alphapo play raise --seed 1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_CONTAINS(outcome.out, "No: 'x' is not an action");
  EXPECT_CONTAINS(outcome.out, "You played 4 hands, and won -30 chips");
}

TEST(Server, AnswersBesideIdleConnectionsAndTakesALongFormBody) {
  const app::Server server(0, Lookahead::builtin(), 1);
  std::vector<Socket> idle;
  while (idle.size() < 40) idle.push_back(Socket::connect_to("127.0.0.1", server.port()));
  const std::string body = R"({"range": "AA)" + std::string(12'000, ' ') + "\"}";
  const Outcome reply = shell(fmt::format("curl -s --noproxy '*' -d '{}' 127.0.0.1:{}/api/range", body, server.port()));
  EXPECT_EQ(Json::parse(reply.out)["combos"], 6);
  // Had the answer waited for a thread, the first idle connection would have timed out to free it.
  EXPECT_THROW(idle[0].read_line(seconds_from_now(0.01)), Timeout);
}

}  // namespace
}  // namespace alphapo::test
