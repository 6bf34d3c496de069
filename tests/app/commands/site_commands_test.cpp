#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

std::string site_fixture(const std::string& name) { return source_path("tests/fixtures/sites/" + name); }

std::map<std::string, double> nets_of(const nlohmann::json& review) {
  std::map<std::string, double> nets;
  for (const nlohmann::json& player : review["players"])
    nets[player["name"].get<std::string>() + " " + player["money"].get<std::string>()] = player["net"];
  return nets;
}

TEST(SiteHistories, EveryRowOfTheReferenceComesOutToTheCent) {
  const std::string table = reference_path("sites/expected.tsv");
  SKIP_WITHOUT(table);
  LineReader rows(table);
  for (rows.next(); rows.next();) {
    const std::vector<std::string_view> row = split(rows.line(), "\t");
    const nlohmann::json review =
        json_of(fmt::format("review {} --player '{}'", reference_path("sites/" + std::string(row[0])), row[3]));
    EXPECT_EQ(review["hands"], *parse_integer(row[1])) << row[0];
    EXPECT_EQ(review["skipped"], *parse_integer(row[2])) << row[0];
    EXPECT_EQ(review["mismatches"], 0) << row[0];
    EXPECT_NEAR(review["players"][0]["net"], *parse_number(row[4]), 1e-6) << row[0];
  }
}

TEST(SiteHistories, OddNamesDeadBlindsTwoBoardsAndACashOutAddUpAsWorkedByHand) {
  const std::map<std::string, double> expected{{"Hero USD", -0.12 + 0.7}, {"a: calls USD", 0}, {"b (2) USD", -0.13},
                                               {"late USD", -0.15},       {"1a2b USD", -0.05}, {"3c4d USD", 5.65}};
  const std::map<std::string, double> nets = nets_of(json_of("review --everyone " + site_fixture("stars.txt")));
  ASSERT_EQ(nets.size(), expected.size());
  for (const auto& [name, net] : expected) EXPECT_NEAR(nets.at(name), net, 1e-9) << name;
}

TEST(SiteHistories, AFolderIsAboutItsHeroAndKeepsEachKindOfMoneyApart) {
  const nlohmann::json review = json_of("review " + site_fixture("") + " " + site_fixture("stars.txt"));
  EXPECT_EQ(review["hero"], "Hero");
  EXPECT_EQ(review["hands"], 4);
  EXPECT_EQ(review["skipped_by_reason"]["the same hand came before"], 2);
  EXPECT_EQ(nets_of(review),
            (std::map<std::string, double>{{"Hero EUR", 0.7}, {"Hero USD", 0.58}, {"Hero tournament chips", 1160}}));
}

TEST(SiteHistories, AZipIsReadAndAHandInItCanBeToldAgain) {
  const Scratch scratch;
  scratch.write("notes.txt", "my notes\n");
  scratch.write("monday.txt", "Transcript of my hands\n\n" + read_file(site_fixture("stars.txt"), 1 << 20));
  ASSERT_EQ(shell("cd " + scratch.path("") + " && zip -q hands.zip notes.txt monday.txt").status, 0);
  EXPECT_EQ(json_of("replay " + scratch.path("hands.zip"))["hands"], 2);
  EXPECT_CONTAINS(json_of("replay --place 2 " + scratch.path("hands.zip/monday.txt"))["story"].get<std::string>(),
                  "Hand 500");
  expect_refusal("review " + scratch.write("other.txt", "***** Hand History for Game 1 *****\n"), 1,
                 "PokerStars, GGPoker");
}

TEST(ConvertCommand, ItsFileGivesTheSameResultsUnderOtherNames) {
  const Scratch scratch;
  const std::string out = scratch.path("all.phhs");
  EXPECT_EQ(json_of("convert --anonymize --out " + out + " " + site_fixture(""))["hands"], 4);
  const nlohmann::json converted = json_of("review " + out);
  EXPECT_EQ(converted["mismatches"], 0);
  EXPECT_EQ(nets_of(converted), nets_of(json_of("review " + site_fixture(""))));
  EXPECT_EQ(scratch.read("all.phhs").find("late"), std::string::npos);
}

std::string hand_of_two(int number, std::string_view hole, std::string_view moves) {
  return fmt::format(
      "[{0}]\nvariant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nhand = {0}\n"
      "starting_stacks = [200, 200]\nplayers = ['me', 'you']\nactions = ['d dh p1 {1}', 'd dh p2 ???\?', {2}]\n",
      number, hole, moves);
}

TEST(ReviewCosts, PlantedMistakesComeOutOnTopAndOpenInTheSolver) {
  const Scratch scratch;
  const std::string to_the_river =
      "'p2 cbr 6', 'p1 cc', 'd db Qh7h2h', 'p1 cc', 'p2 cbr 8', 'p1 cc', 'd db 9c', 'p1 cc', 'p2 cbr 20', 'p1 cc', 'd "
      "db 4d', "
      "'p1 cc', 'p2 cbr 50', 'p1 f'";
  const std::string file =
      scratch.write("h.phhs", hand_of_two(1, "7c2d", "'p2 cbr 20', 'p1 f'") +
                                  hand_of_two(2, "AsAd", "'p2 cbr 6', 'p1 f'") + hand_of_two(3, "Ah3h", to_the_river));
  const nlohmann::json review = json_of("review --cost --player me " + file);
  ASSERT_GE(review["leaks"].size(), 2U);
  const nlohmann::json& nuts = review["leaks"][0];
  EXPECT_EQ(nuts["place"], 3);
  EXPECT_EQ(nuts["method"], "solver");
  EXPECT_GE(nuts["cost"], 59 - 1e-3);  // a call was sure to win the pot of 34 big blinds, and the bet of 25
  EXPECT_EQ(review["leaks"][1]["place"], 2);
  EXPECT_EQ(review["leaks"][1]["method"], "estimate");
  for (const nlohmann::json& leak : review["leaks"]) EXPECT_NE(leak["place"], 1);

  const nlohmann::json spot = json_of(nuts["spot_command"].get<std::string>().substr(std::string("alphapo ").size()));
  EXPECT_EQ(spot["node"]["pot"], 59);
  EXPECT_EQ(spot["node"]["player"], 0);
}

}  // namespace
}  // namespace alphapo::test
