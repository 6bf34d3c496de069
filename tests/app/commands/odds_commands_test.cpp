#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(Rank, NamesTheWinners) {
  const nlohmann::json result = json_of("rank 2c2d AsKd AhKc --board 'Kh 4s 4d 9c 7h'");
  EXPECT_EQ(result["winners"].dump(), "[1,2]");
  EXPECT_EQ(result["hands"][1]["class"], "two_pair");
  EXPECT_EQ(result["hands"][1]["best"], "KhKd4s4dAs");
  EXPECT_EQ(json_of("rank JsTs9s8s7s")["hands"][0]["value"], 0x00890000);
  expect_refusal("rank AsKd AsQd --board 2c3c4c", 1, "As is repeated");
  expect_refusal("rank AsKd", 1, "five to seven cards");
}

TEST(EquityCommand, SaysWhetherItIsExact) {
  const nlohmann::json exact = json_of("equity KK AQs --board Qh8h2d --dead Ah3c");
  EXPECT_EQ(exact["exact"], true);
  EXPECT_EQ(exact["players"][1]["combos"], 3);
  const nlohmann::json sampled = json_of("equity AhKh QsQd --samples 10000");
  EXPECT_EQ(sampled["exact"], false);
  EXPECT_NEAR(sampled["players"][0]["standard_error"], 0.005, 0.0001);
  expect_refusal("equity AA KK --exact --samples 5", 2, "together");
}

TEST(OddsCommand, PricesACall) {
  const nlohmann::json result = json_of("odds --hole AdKc --board Ah9s4s2d --pot 100 --to-call 20");
  EXPECT_NEAR(result["strength"], 0.8586627, 1e-7);
  EXPECT_NEAR(result["call_ev"], 0.8586627 * 120 - 20, 1e-4);
  EXPECT_TRUE(json_of("odds --hole AdKc --board Ah9s4s2d")["break_even"].is_null());
}

TEST(ExhaustiveTable, TheManualsQueriesGiveTheirStatedAnswers) {
  const Scratch scratch;
  EXPECT_EQ(json_of("table --out " + scratch.path("h.sqlite"))["rows"], 2'598'960);
  const std::string manual = source_path("docs/commands.md");
  const Outcome found =
      shell("sed -n '/^```sql/,/^```$/{/^```/!p}' " + manual + " | sqlite3 -bail " + scratch.path("h.sqlite"));
  EXPECT_EQ(found.out, shell("sed -n 's/^-- gives: //p' " + manual).out) << found.err;
  EXPECT_CONTAINS(found.out, "19600\n");  // 50 choose 3
}

TEST(ExhaustiveTable, CsvStartsWithTheSmallestKey) {
  const Scratch scratch;
  const Outcome outcome =
      shell("cd " + scratch.path("") + "; alphapo table --out h.csv >/dev/null; sed -n 2p h.csv; wc -l <h.csv");
  EXPECT_EQ(outcome.out, "2310,3c2s2h2d2c,four_of_a_kind,166,6033,7298\n2598961\n");
}

}  // namespace
}  // namespace alphapo::test
