#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(NeuralCommands, DecideShowsTheInputsAndTheSizes) {
  const std::string decide = "decide --game no-limit --bot neural --hole AsAd";
  const nlohmann::json result = json_of(decide);
  EXPECT_NEAR(result["explanation"]["inputs"]["hand.equity"], 0.852, 1e-3);
  double raising = 0;
  for (const nlohmann::json& size : result["raises"]) raising += size["probability"].get<double>();
  EXPECT_NEAR(raising, result["actions"]["raise"], 1e-9);
  EXPECT_CONTAINS(shell("alphapo " + decide).out, "position: button 1");
}

TEST(NeuralCommands, AChartHasEachSeatsOpeningRange) {
  const nlohmann::json result = json_of("decide --game no-limit --seats 6 --bot neural --chart");
  const nlohmann::json& openings = result["openings"];
  ASSERT_EQ(openings.size(), 5U);
  EXPECT_EQ(openings[0]["chart"], result["chart"]);
  EXPECT_EQ(openings[3]["position"], "BTN");
  EXPECT_EQ(openings[3]["history"], "fff");
  EXPECT_LT(openings[3]["actions"]["fold"], openings[0]["actions"]["fold"]);
  EXPECT_EQ(openings[0]["chart"]["72o"]["fold"], 1);
  EXPECT_EQ(openings[0]["chart"]["AA"]["fold"], 0);
}

TEST(NeuralCommands, AChartHasTheSizesThatDecideGivesForEachHand) {
  const std::string decide = "decide --game no-limit --bot neural --history r300";
  const nlohmann::json sizes = json_of(decide + " --chart")["chart_sizes"]["AA"];
  EXPECT_EQ(sizes["raises"], json_of(decide + " --hole AsAd")["raises"]);
}

TEST(NeuralCommands, AChartTellsAllInsFromSmallerRaises) {
  // `random` raises half the time, to 200 or to 300. With three big blinds the second is all-in.
  const std::string chart = "decide --game no-limit --bot random --chart --stack ";
  const nlohmann::json result = json_of(chart + "3");
  EXPECT_EQ(result["chart_sizes"]["72o"]["all_in"], 0.25);
  EXPECT_NEAR(result["openings"][0]["all_in"], 0.25, 1e-9);
  const std::string text = shell("alphapo " + chart + "3").out;
  EXPECT_CONTAINS(text, "it raises 50.0% of its hands (most often to 200; 25.0% all-in)");
  EXPECT_CONTAINS(text, "all-in %");
  EXPECT_CONTAINS(shell("alphapo decide --game no-limit --bot probe:style=shove --chart").out, "a  a  a");
  EXPECT_CONTAINS(shell("alphapo " + chart + "100").out, "usual raise");
}

TEST(NeuralCommands, ASweepsSwingIsThatOfOneGame) {
  // At this risk the bot never folds, so each game that is not drawn is worth the ante and all four prices.
  const nlohmann::json row = json_of("sweep --risk 1 --games 2000 --both-seats")["rows"][0];
  ASSERT_EQ(row["folds"], 0);
  EXPECT_NEAR(row["swing"], 7 * std::sqrt((2000 - row["draws"].get<double>()) / 1999), 1e-9);
}

}  // namespace
}  // namespace alphapo::test
