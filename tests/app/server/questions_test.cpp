#include <algorithm>
#include <map>
#include <thread>

#include "alphapo/app/commands/commands.h"
#include "alphapo/app/server/calculations.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using Route = app::Json (app::Calculations::*)(std::string_view);
constexpr Route equity_route = &app::Calculations::start_equity;
constexpr Route odds_route = &app::Calculations::start_odds;
constexpr Route spot_route = &app::Calculations::start_spot;

/// The calculation's status, once it has ended.
nlohmann::json outcome_of(Route route, std::string_view body) {
  app::Calculations calculations;
  const std::string id = (calculations.*route)(body)["id"];
  while (calculations.status(id)["status"] == "running") std::this_thread::yield();
  return nlohmann::json::parse(calculations.status(id).dump());
}

nlohmann::json reply_of(Route route, std::string_view body) { return outcome_of(route, body).at("result"); }

/// The textbook river: aces or queens against kings, with one bet of the pot. The first player expects 75 chips.
std::string textbook_river(const std::string& further_fields) {
  return R"({"ranges": ["AA,QQ", "KK"], "board": "2c3d7h8s9d", "pot": 100, "stack": 100, "river_bets": "100%", )" +
         further_fields + "}";
}

TEST(Questions, ARouteKnowsEveryOptionOfItsCommandThatNamesNoFile) {
  const std::vector<std::string> not_of_the_question{"append", "figures", "json", "threads", "keep", "place", "street"};
  const std::map<std::string, Route> routes{{"equity", equity_route}, {"odds", odds_route}, {"spot", spot_route}};
  int checked = 0;
  for (const app::Command& command : app::all_commands()) {
    if (!routes.contains(command.name)) continue;
    for (const app::Option& option : command.options) {
      if (option.role != app::Role::plain || std::ranges::count(not_of_the_question, option.name) > 0) continue;
      SCOPED_TRACE(command.name + " --" + option.name);
      std::string field = option.name;
      std::ranges::replace(field, '-', '_');
      // The first unknown field is the one that gets named.
      EXPECT_ERROR(outcome_of(routes.at(command.name), "{\"" + field + "\": 0, \"zzz\": 0}"), "field 'zzz'");
      ++checked;
    }
  }
  EXPECT_GE(checked, 30);
}

TEST(Questions, ARequestCanNameNeitherAFileNorTheThreads) {
  for (const std::string field : {"out", "load", "csv", "report", "figures", "threads"})
    EXPECT_ERROR(outcome_of(spot_route, textbook_river('"' + field + R"(": "1")")), "field '" + field + "'");
}

TEST(Questions, TheWebSolverTakesARakeUpToItsCap) {
  // With no bets every pot is 100, and each player wins half of them.
  const std::string checked_down =
      R"({"ranges": ["AA,QQ", "KK"], "board": "2c3d7h8s9d", "pot": 100, "stack": 100, "river_bets": "none", )";
  EXPECT_NEAR(reply_of(spot_route, checked_down + R"("rake": 0.1})")["ev"][0].get<double>(), 45, 1e-3);
  EXPECT_NEAR(reply_of(spot_route, checked_down + R"("rake": 0.1, "rake_cap": 4})")["ev"][1].get<double>(), 48, 1e-3);
}

TEST(Questions, TheWebSolverTakesLocks) {
  // Against kings that always call, aces bet and win 200, and queens give up.
  const nlohmann::json reply =
      reply_of(spot_route, textbook_river(R"("lock": ["bet:100 = call with KK"], "accuracy": 0.0001)"));
  EXPECT_NEAR(reply["ev"][0].get<double>(), 100, 0.05);
}

TEST(Questions, TheWebSolverShowsALineAndStopsAtItsIterations) {
  const nlohmann::json reply =
      reply_of(spot_route, textbook_river(R"("line": "bet:100", "iterations": 3, "accuracy": 0.00001)"));
  EXPECT_EQ(reply["iterations"], 3);
  EXPECT_EQ(reply["stopped"], true);
  EXPECT_EQ(reply["node"]["player"], 1);
  EXPECT_EQ(reply["node"]["pot"], 200);
}

TEST(Questions, TheServerAndTheCommandLineAnswerAlike) {
  const std::string spot = "spot AA,QQ KK --board 2c3d7h8s9d --pot 100 --stack 100 --river-bets 100% ";
  nlohmann::json solved =
      reply_of(spot_route, textbook_river(R"("rake": 0.05, "rake_cap": 8, "cap": 1, "line": "check")"));
  EXPECT_EQ(solved["spot"]["rake_cap"], 8);
  solved.erase("spot");
  EXPECT_EQ(solved, json_of(spot + "--rake 5% --rake-cap 8 --cap 1 --line check"));
  EXPECT_EQ(reply_of(spot_route, textbook_river(R"("memory": true)")), json_of(spot + "--memory"));
  EXPECT_EQ(reply_of(equity_route, R"({"ranges": ["AK", "QQ"], "samples": 500, "seed": 18446744073709551615})"),
            json_of("equity AK QQ --samples 500 --seed 18446744073709551615"));
  EXPECT_EQ(reply_of(equity_route, R"({"ranges": ["AKs", "QQ"], "board": "Jh8h4h", "by_hand": true})"),
            json_of("equity AKs QQ --board Jh8h4h --by-hand"));
  EXPECT_EQ(reply_of(odds_route, R"({"hole": "AhKh", "board": "Qh7h2c", "samples": 500, "seed": 7, "exact": false})"),
            json_of("odds --hole AhKh --board Qh7h2c --samples 500 --seed 7"));
}

TEST(Questions, AWrongRequestIsToldInItsOwnSpelling) {
  EXPECT_ERROR(outcome_of(spot_route, textbook_river(R"("rake_cap": 3)")), "'rake_cap' needs 'rake'");
  EXPECT_ERROR(outcome_of(spot_route, textbook_river(R"("rake": 5)")), "'rake' must be a number from 0 to 1");
  EXPECT_ERROR(outcome_of(spot_route, textbook_river(R"("lock": "= check")")), "'lock' must be a list of texts");
  EXPECT_ERROR(outcome_of(spot_route, textbook_river(R"("raises": "lots")")), "the raises: ");
  EXPECT_ERROR(outcome_of(equity_route, R"({"ranges": ["AA", "KK"], "exact": true, "samples": 5})"),
               "'exact' and 'samples' cannot be used together");
  EXPECT_ERROR(outcome_of(equity_route, R"({"ranges": ["AA", "KK"], "seed": -1})"), "'seed' must be a whole number");
  EXPECT_ERROR(outcome_of(equity_route, R"({"ranges": ["AA", "KX"]})"), "player 2: ");
  EXPECT_ERROR(outcome_of(odds_route, R"({"hole": "AhKh", "pot": 10})"), "'pot' and 'to_call' go together");
  EXPECT_ERROR(outcome_of(odds_route, R"({"hole": "AhKh", "opponents": 1.5})"), "'opponents' must be a whole number");
}

TEST(Questions, ALineThatLeadsNowhereFailsTheCalculation) {
  const nlohmann::json outcome = outcome_of(spot_route, textbook_river(R"("line": "bet:7")"));
  EXPECT_EQ(outcome["status"], "failed");
  EXPECT_CONTAINS(outcome["error"].get<std::string>(), "bet:100");
}

}  // namespace
}  // namespace alphapo::test
