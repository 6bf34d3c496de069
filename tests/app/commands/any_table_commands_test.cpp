#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using Json = nlohmann::json;

TEST(AnyTableCommands, AMatchLogsWhatItsStandingsSay) {
  const Scratch scratch;
  for (const std::string game : {"limit", "pot-limit", "no-limit"}) {
    for (const std::string name : {"hands.log", "hands.phhs"}) {
      const std::string path = scratch.path(name);
      const Json match =
          json_of("match uniform raise random --seats 5 --stack 20 --hands 198 --game " + game + " --log " + path);
      const Json replay = json_of("replay " + path);
      ASSERT_EQ(match["standings"].size(), 5);
      EXPECT_EQ(replay["hands"], 200);
      const double mbb_a_chip = game == "limit" ? 100 : 10;
      for (const Json& row : match["standings"]) {
        const double chips = replay["totals"][row["bot"].get<std::string>()];
        EXPECT_NEAR(row["mbb_per_hand"], chips * mbb_a_chip / 200, 1e-6);
      }
    }
  }
}

TEST(AnyTableCommands, LogsKeepTheStacksAndTheAnte) {
  const Scratch scratch;
  for (const std::string table : {"no-limit --stacks 12,40,7.5 --ante 0.1", "pot-limit --stacks 0.3,40,1.2 --ante 0.5",
                                  "limit --ante 0.2", "limit --stacks 2.5,9 --ante 1", "no-limit --stack 7.5"}) {
    for (const std::string name : {"hands.log", "hands.phhs"}) {
      const std::string path = scratch.path(name);
      const Json match = json_of("match uniform random --hands 120 --game " + table + " --log " + path);
      const double chips = json_of("replay " + path)["totals"]["uniform"];
      const double mbb_a_chip = table.starts_with("limit") ? 100 : 10;
      EXPECT_NEAR(match["standings"][0]["mbb_per_hand"], chips * mbb_a_chip / 120, 1e-6) << table << ' ' << name;
    }
  }
}

TEST(AnyTableCommands, StacksAndAntesAreInBigBlinds) {
  const std::string ask = "decide --game no-limit --bot call --hole AhKh ";
  EXPECT_EQ(json_of(ask + "--stack 7.5")["legal"]["max_raise_to"], 750);
  EXPECT_EQ(json_of(ask + "--stack 1,000")["legal"]["max_raise_to"], 100'000);
  // The button opens at a table of three, and its totals include its ante.
  EXPECT_EQ(json_of(ask + "--stacks 12,40,7.5 --ante 0.07")["legal"],
            Json({{"fold", true}, {"call", 100}, {"min_raise_to", 207}, {"max_raise_to", 750}}));
  // In three hands the raiser wins 150 + 100 + 50 in blinds, and two antes in each.
  EXPECT_NEAR(json_of("match raise fold --game no-limit --stacks 12,40,7.5 --ante 0.25 --hands 30")["mbb_per_hand"],
              1500, 1e-9);
  EXPECT_CONTAINS(shell("alphapo " + ask + "--ante 0.125").err, "rounded to 13 chips");
}

TEST(AnyTableCommands, ATableThatCannotBeIsRefused) {
  expect_refusal("match call call --stack 5 --stacks 5,6", 2, "cannot be used together");
  expect_refusal("match call call --seats 3 --stacks 5,6", 2, "--stacks has 2 numbers");
  expect_refusal("match call call --stacks 5", 2, "each of 2 to 9 seats");
  expect_refusal("match call call --stack 12,40", 2, "--stacks takes one for each seat");
  expect_refusal("match call call --ante 0.01", 1, "an ante in limit is from 0.1");
  expect_refusal("match call call --game kuhn --ante 1", 1, "forced bets of its own");
}

TEST(AnyTableCommands, DecideGivesTheLegalMovesAndTheSizes) {
  // After 250 each and a bet of 350, the pot after a call is 1,200.
  const std::string spot = " --bot random --hole AhKh --board Qh7h2c --history r250c/r600";
  const Json answer = json_of("decide --game no-limit" + spot);
  EXPECT_EQ(answer["legal"], Json({{"fold", true}, {"call", 350}, {"min_raise_to", 950}, {"max_raise_to", 10000}}));
  EXPECT_EQ(answer["raises"], Json::parse(R"([{"to": 1200, "probability": 0.25}, {"to": 1800, "probability": 0.25}])"));
  EXPECT_EQ(json_of("decide --game pot-limit" + spot)["legal"]["max_raise_to"], 1800);
  EXPECT_TRUE(
      json_of("decide --game no-limit --bot raise --hole AhKh --history r10000")["legal"]["min_raise_to"].is_null());
}

TEST(AnyTableCommands, ATournamentSeatsEachBotAmongCopiesOfTheOther) {
  // In three hands the raiser wins 150 + 100 + 50 from folders, and a folder loses its 150 in blinds to raisers.
  const Json table = json_of("tournament raise fold --game no-limit --seats 3 --hands 30")["mbb_per_hand"];
  EXPECT_NEAR(table[0][1], 1000, 1e-9);
  EXPECT_NEAR(table[1][0], -500, 1e-9);
}

TEST(AnyTableCommands, TheExamplePlayerPlaysEveryStructure) {
  for (const std::string game : {"limit --seats 3", "pot-limit --seats 4", "no-limit", "no-limit --seats 6 --stack 8"})
    EXPECT_EQ(
        json_of("match exec:" + source_path("examples/acpc_bot.py") + " uniform --hands 120 --game " + game)["hands"],
        120);
}

TEST(AnyTableCommands, APersonCanShoveAtARing) {
  // The person opens hand 1 from the button, and both blinds fold.
  const Outcome outcome = shell("echo 3 q | alphapo play fold --seats 3 --game no-limit --seed 1");
  EXPECT_CONTAINS(outcome.out, "you: raise to 10000, all-in");
  EXPECT_CONTAINS(outcome.out, "+150 for you");
}

TEST(AnyTableCommands, WhatStaysHeadsUpLimitSaysSo) {
  expect_refusal("exploit call --game no-limit", 1, "'exploit --local'");
  expect_refusal("match equilibrium call call", 1, "'shark'");
  expect_refusal("match bayes call call", 1, "at most 2 seats");
  expect_refusal("match call call call --game kuhn", 1, "two seats");
  expect_refusal("match call call call --seats 2", 2, "needs 2 bot(s), not 3");
}

TEST(AnyTableCommands, OddGamesAreLoggedRightOrRefusedBeforePlay) {
  const std::string long_raises = reference_path("odd-files/cap12-holdem.game");
  SKIP_WITHOUT(long_raises);
  const Scratch scratch;
  const std::string path = scratch.path("hands.phhs");
  json_of("match raise raise --hands 4 --game " + long_raises + " --log " + path);
  EXPECT_EQ(json_of("replay " + path)["hands"], 4);
  expect_refusal("match raise call --game " + reference_path("odd-files/equal-blinds-holdem.game") + " --log " + path,
                 1, "the blinds decide who acts first");
  EXPECT_EQ(json_of("match uniform call raise --hands 30 --game " + reference_path("acpc/kuhn.limit.3p.game"))["hands"],
            30);
}

}  // namespace
}  // namespace alphapo::test
