#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(SpotCommand, AmountsInBigBlindsKeepTheirDecimalsThroughAFile) {
  const Scratch scratch;
  const std::string file = scratch.path("s.safetensors");
  const std::string textbook = "spot AA,QQ KK --board 2c3d7h8s9d ";
  const nlohmann::json solved =
      json_of(textbook + "--pot 5.5 --stack 97.5 --river-bets 100%/none --raises none --out " + file);
  EXPECT_NEAR(solved["ev"][0], 0.75 * 5.5, 0.03);  // the textbook's three quarters
  EXPECT_EQ(solved["actions"][1]["word"], "bet:5.5");
  EXPECT_EQ(json_of("spot --load " + file + " --line bet:5.50")["node"]["pot"], 11);
  EXPECT_NEAR(json_of("spot --load " + file + " --lock 'bet = call with overpair'")["ev"][0], 5.5, 0.03);

  expect_refusal(textbook + "--pot 5.555 --stack 9", 2, "two decimals");
  expect_refusal(textbook + "--pot 10 --stack 90 --river-bets 2.5", 1, "whole number of chips");
  expect_refusal(textbook + "--pot 10 --stack 90 --river-bets 2/3", 2, "could be a fraction");
}

TEST(SpotCommand, APreflopLineGivesTheRangesThePotAndTheStack) {
  const nlohmann::json flop = json_of("ranges 'BTN raise, BB call'");
  const std::string board = " --board Ks8d5d2c2h";
  const nlohmann::json by_name = json_of("spot --preflop 'BTN raise, BB call'" + board);
  const nlohmann::json typed =
      json_of(fmt::format("spot {} {} --pot 5.5 --stack 97.5 --cap 3 --allin-below 20%{}",
                          flop["players"][0]["range"].dump(), flop["players"][1]["range"].dump(), board));
  EXPECT_EQ(by_name["ev"], typed["ev"]);
  expect_refusal("spot --preflop 'BTN raise'" + board, 1, "end the line with a call");
  expect_refusal("spot --preflop 'CO raise, BTN call, BB call'" + board, 1, "leaves 3 in the hand");
}

TEST(SpotCommand, ManyBoardsGiveATableByKindOfFlop) {
  const nlohmann::json result = json_of("spot AA,76s KK,99 --boards Ks8d5d2c,9c9d4h2s:3 --pot 100 --stack 100");
  ASSERT_EQ(result["boards"].size(), 2U);
  const double first = result["boards"][0]["ev"][0];
  const double second = result["boards"][1]["ev"][0];
  EXPECT_NEAR(result["ev"][0], (first + 3 * second) / 4, 1e-9);
  EXPECT_EQ(result["boards"][1]["kinds"], (nlohmann::json{"rainbow", "paired", "jack to nine high", "disconnected"}));
  expect_refusal("spot AA KK --boards Ks8d5d,9c9d4h2s --pot 1 --stack 1", 1, "equally long");
}

}  // namespace
}  // namespace alphapo::test
