#include "alphapo/poker/range.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

double share_in(const nlohmann::json& entry) {
  return parse_range(entry["range"].get<std::string>()).total() / hole_count;
}

TEST(IcmCommand, TakesStacksAsOperandsOrAsOneList) {
  EXPECT_NEAR(json_of("icm 50 30 20 --prizes 70,30")["equities"][1], 32.25, 1e-9);
  EXPECT_NEAR(json_of("icm 50,30,20 --prizes 70,30")["equities"][1], 32.25, 1e-9);
  expect_refusal("icm 1,500 2,500 --prizes 1", 2, "'1,500' is not a stack");
  expect_refusal("icm 5 3 --prizes 30,70", 1, "first place down");
}

TEST(PushFoldCommand, ItsRangesReadBackAndItsFileShowsTheSame) {
  const Scratch scratch;
  const std::string file = scratch.path("push.safetensors");
  const nlohmann::json result = json_of("solve --game no-limit --push-fold --stack 10 --out " + file);
  EXPECT_EQ(scratch.file_count(), 1);
  const nlohmann::json& call = result["ranges"][1];
  EXPECT_EQ(call["history"], "r");
  EXPECT_EQ(call["seat"], 0);
  EXPECT_NEAR(share_in(call), 0.374, 0.001);
  EXPECT_NEAR(share_in(json_of("ranges 'sb Shoves' --strategy " + file)["actions"][1]), 0.374, 0.001);
  expect_refusal("ranges --stack 20 --strategy " + file, 1, "stacks of 10 big blinds");
  expect_refusal("match equilibrium:strategy=" + file + " call --game no-limit", 1, "stacks of 10 big blinds");
  expect_refusal("solve --push-fold --game limit", 1, "needs no-limit");
  expect_refusal("solve --push-fold --opens 2x", 2, "cannot be used together");
}

TEST(RangesCommand, FollowsALineAsPlayersSayIt) {
  const Scratch scratch;
  const std::string file = scratch.path("table.safetensors");
  const std::string table = "--game no-limit --stacks 30,20,40,25 --ante 0.1";
  const std::string tree = " --opens 3x --three-bets allin --callers BB,BTN --bets none";
  EXPECT_EQ(json_of("solve " + table + tree + " --iterations 6000 --out " + file)["values"].size(), 4);
  const std::string ranges = "ranges --strategy " + file + " ";

  EXPECT_EQ(json_of(ranges)["to_act"], "CO");
  EXPECT_EQ(json_of(ranges + "cutoff")["to_act"], "CO");
  const nlohmann::json small_blind = json_of(ranges + "button opens to 3bb");
  EXPECT_EQ(small_blind["history"], "fr310");
  EXPECT_EQ(small_blind["actions"].size(), 2);  // it may not call
  EXPECT_EQ(small_blind["actions"][1]["all_in"], true);

  const nlohmann::json flop = json_of(ranges + "'BTN raise, BB call'");
  EXPECT_DOUBLE_EQ(flop["pot"], 3 + 3 + 0.5 + 0.4);
  EXPECT_DOUBLE_EQ(flop["stack"], 20 - 3.1);
  EXPECT_EQ(flop["players"][0]["position"], "BB");
  EXPECT_EQ(flop["players"][1]["range"], json_of(ranges + "BTN")["actions"][1]["range"]);

  expect_refusal(ranges + "'CO limp'", 1, "only fold or raise 3");
  expect_refusal(ranges + "'BTN raise, CO call'", 1, "CO has already folded");
  expect_refusal(ranges + "'BTN raise BB call'", 1, "put a comma");
  expect_refusal(ranges + "HJ", 1, "which has CO, BTN, SB, BB");
  expect_refusal(ranges + "BB", 1, "over before BB can act");
  expect_refusal("match equilibrium:strategy=" + file + " call " + table, 1, "--keep river");
}

TEST(SolveCommand, ItRefusesATreeThatWasProbablyNotMeant) {
  expect_refusal("solve --game no-limit --memory --opens 3", 2, "write 3x");
  expect_refusal("solve --game no-limit --memory --limpers CO", 2, "not a position");
  expect_refusal("solve --game no-limit --memory --rake 5% --prizes 1", 1, "do not go together");
}

}  // namespace
}  // namespace alphapo::test
