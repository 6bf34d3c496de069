#include <map>
#include <sstream>

#include <fmt/format.h>

#include "alphapo/app/server/games.h"
#include "alphapo/base/detail/process.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/outside_bot.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using app::Json;
using Words = std::vector<std::string>;

std::string example_bot() { return "run:python3 " + source_path("examples/acpc_bot.py"); }

TEST(RunBot, ACommandIsSplitAsTheShellSplitsIt) {
  const Scratch scratch;
  for (const std::string command : {R"(a  "b c" 'd e' f\ g)", R"(a "it's" 'say "so"' "" x''y)", R"("\"\\\q" '\' \')"}) {
    const std::string script = scratch.write("words", "printf '%s|' " + command);
    EXPECT_EQ(join(split_command(command), "|") + "|", shell("sh " + script).out);
  }
  EXPECT_EQ(split_command("a $HOME *;b `c`"), (Words{"a", "$HOME", "*;b", "`c`"}));
}

TEST(RunBot, ItGetsItsArgumentsAndThenTheDealersAddress) {
  const Scratch scratch;
  const std::string wrapper = scratch.write(
      "my bot",
      fmt::format("echo \"$1\" >\"$0.seen\"; shift; exec python3 {} \"$@\"", source_path("examples/acpc_bot.py")));
  const std::string rest = " random --hands 100 --log " + scratch.path("h.log");
  const nlohmann::json result = json_of(fmt::format(R"-(match 'run:sh "{}" "a,b=c $(x)"')-", wrapper) + rest);
  EXPECT_EQ(scratch.read("my bot.seen"), "a,b=c $(x)\n");
  EXPECT_EQ(json_of("replay " + scratch.path("h.log"))["hands"], 100);
  EXPECT_EQ(result["mbb_per_hand"],
            json_of("match exec:" + source_path("examples/acpc_bot.py") + rest)["mbb_per_hand"]);
}

TEST(RunBot, ACommandThatCannotRunIsNamed) {
  expect_refusal("match 'run:no-such-program --fast' call", 1, "cannot start 'no-such-program'");
  expect_refusal(R"(match 'run:python3 "bot.py' call)", 1, "never closed");
  expect_refusal("match py:bots.py:Caller call", 1, "python3 -m alphapo");
  expect_refusal("match run: call", 1, "command needs a value");
  const Scratch scratch;
  const std::string bot = scratch.write("bot.log", "precious");
  expect_refusal(fmt::format("match 'run:python3 {0}' call --log {0}", bot), 2, "the same file");
}

TEST(RunBot, ItsAnswerIsShownAsOneDraw) {
  const std::string ask = fmt::format("decide --game limit --bot '{}'", example_bot());
  EXPECT_EQ(json_of(ask + " --hole AsAd")["sampled"], true);
  EXPECT_EQ(json_of(ask + " --chart")["sampled"], true);
  EXPECT_CONTAINS(shell("alphapo " + ask + " --hole AsAd").out, "one sample");
  EXPECT_EQ(json_of("decide --game limit --bot call --hole AsAd")["sampled"], false);

  const Scratch scratch;
  json_of("match raise call --hands 10 --log " + scratch.path("h.log"));
  EXPECT_CONTAINS(shell(fmt::format("alphapo review {} --coach '{}'", scratch.path("h.log"), example_bot())).out,
                  "one draw");
}

app::Opponents opponents_with(const std::string& bot) {
  BotRegistry registry = BotRegistry::builtin();
  registry.add(outside_command_entry(10));
  app::Opponents opponents(Lookahead::builtin());
  opponents.add(bot, registry);
  return opponents;
}

Json call_to_the_end(app::Games& games, Json state) {
  while (state["hand"]["finished"] == false)
    state = games.act(state["id"], Json{{"step", state["step"]}, {"action", "call"}}.dump());
  return state;
}

TEST(OwnBotAtTheTable, AProgramPlaysButARequestCannotNameAnother) {
  app::Games games(opponents_with(example_bot()), 1);
  EXPECT_EQ(games.options()["bots"][0]["name"], example_bot());
  EXPECT_EQ(call_to_the_end(games, games.create(Json{{"bot", example_bot()}}.dump()))["hand"]["mind"][0]["sampled"],
            true);
  EXPECT_ERROR(games.create(Json{{"bot", example_bot() + " x"}}.dump()), "is not one of the bots");
}

TEST(OwnBotAtTheTable, ItSavesWhatItLearnedWhenTheServerCloses) {
  const Scratch scratch;
  const std::string bot = "bayes:save=" + scratch.path("me.opponent");
  app::Games games(opponents_with(bot), 1);
  call_to_the_end(games, games.create(Json{{"bot", bot}}.dump()));
  EXPECT_EQ(scratch.file_count(), 0);
  games.close();
  EXPECT_EQ(json_of("match call --hands 2 bayes:load=" + scratch.path("me.opponent"))["hands"], 2);
}

TEST(OwnBotAtTheTable, OneThatCannotBeLoadedIsRefusedAtTheStart) {
  expect_refusal("serve --port 0 --bot equilibrium:strategy=/missing.safetensors", 1, "/missing.safetensors");
}

/// The rows of an exported file, by their first four cells.
std::map<std::string, Words> exported(const std::string& words) {
  const Scratch scratch;
  const nlohmann::json result = json_of("export " + words + " --out " + scratch.path("policy.csv"));
  std::istringstream lines(scratch.read("policy.csv"));
  std::map<std::string, Words> rows;
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string_view> cells = split(line, ",");
    rows[join({cells.begin(), cells.begin() + 4}, ",")] = {cells.begin() + 4, cells.end()};
  }
  EXPECT_EQ(result["rows"], rows.size() - 1);
  return rows;
}

TEST(Export, KuhnHasItsTwelveSituationsAndItsKnownEquilibrium) {
  const auto rows = exported("equilibrium --game kuhn");
  EXPECT_EQ(rows.size(), 1 + 12);
  EXPECT_EQ(rows.at("seat,cards,board,betting"), (Words{"fold", "call", "raise"}));
  EXPECT_NEAR(std::stod(rows.at("1,Ks,,r")[1]), 1.0 / 3, 0.01);
  EXPECT_NEAR(std::stod(rows.at("1,Qs,,c")[2]), 1.0 / 3, 0.01);
}

TEST(Export, LeducIsWholeAndHoldemEndsAtTheFlop) {
  EXPECT_EQ(exported("uniform --game leduc").size(), 1 + 936);
  const auto rows = exported("raise");
  EXPECT_EQ(rows.size(), 1 + 8 * 169);
  EXPECT_EQ(rows.at("0,72o,,rrr"), (Words{"0", "1", "0"}));
}

TEST(Export, NoLimitFollowsTheBotsOwnSizes) {
  const auto rows = exported("random --game no-limit --max-raises 1");
  EXPECT_EQ(rows.size(), 1 + 6 * 169);  // at the start, after c, and after each of two raises from either
  EXPECT_EQ(rows.at("1,AA,,").back(), "r200=0.25 r300=0.25");
}

TEST(Export, ARefusalLeavesTheEarlierFile) {
  const Scratch scratch;
  const std::string out = " --out " + scratch.write("policy.csv", "earlier");
  expect_refusal("export beliefs" + out, 1, "no fixed policy");
  expect_refusal("export call --seats 9" + out, 1, "more than 5,000,000 rows");
  EXPECT_EQ(scratch.read("policy.csv"), "earlier");
}

}  // namespace
}  // namespace alphapo::test
