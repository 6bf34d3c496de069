#include <fmt/format.h>

#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

using nlohmann::json;

TEST(Match, ReduceAddsFiguresAndKeepsTheRawOnes) {
  const std::string match = "match equilibrium uniform --game leduc --hands 2000";
  const json plain = json_of(match);
  const json luck = json_of(match + " --reduce luck");
  const json aivat = json_of(match + " --reduce AIVAT");
  EXPECT_FALSE(plain.contains("adjusted"));
  EXPECT_EQ(aivat["mbb_per_hand"], plain["mbb_per_hand"]);
  EXPECT_EQ(aivat["ci95"], plain["ci95"]);
  EXPECT_GT(aivat["adjusted"]["hands_factor"], luck["adjusted"]["hands_factor"]);
  const double narrowing = plain["ci95_without_duplicate"].get<double>() / aivat["adjusted"]["ci95"].get<double>();
  EXPECT_NEAR(aivat["adjusted"]["hands_factor"].get<double>() / (narrowing * narrowing), 1, 0.01);
  expect_refusal(match + " --reduce mivat", 2, "luck or aivat");
}

TEST(Match, UntilFollowsTheAdjustedResult) {
  const std::string match = "match equilibrium uniform --game leduc --hands 1000000 --until 100";
  const json plain = json_of(match);
  const json aivat = json_of(match + " --reduce aivat");
  EXPECT_EQ(plain["stopped"], true);
  EXPECT_LE(plain["ci95"], 100);
  EXPECT_LE(aivat["adjusted"]["ci95"], 100);
  EXPECT_LT(aivat["hands"], plain["hands"]);
  expect_refusal("match call call --until soon", 2, "'significant' or a positive number");
  expect_refusal("match call call --until 5 --sessions 2", 2, "--sessions");
}

TEST(Compare, SeatsItsOpponentsTogetherOrInTurn) {
  EXPECT_EQ(json_of("compare raise fold --against fold --hands 20")["difference"], 750);
  EXPECT_EQ(json_of("compare raise fold --against fold fold --hands 30")["difference"], 1000);
  EXPECT_EQ(json_of("compare raise fold --against fold --seats 3 --hands 30")["difference"], 1000);
  EXPECT_EQ(json_of("compare raise fold --against fold --against fold --seats 2 --hands 20")["difference"], 750);
  expect_refusal("compare raise fold", 2, "--against");
  expect_refusal("compare raise fold --against call call call --seats 3", 2, "no room for 3 opponents");
}

TEST(Tournament, GivesTheRunOffByName) {
  const json result = json_of("tournament fold raise equilibrium fold --game kuhn --hands 20000");
  EXPECT_EQ(result["runoff_ranking"], json({"equilibrium", "raise", "fold", "fold-2"}));
  EXPECT_EQ(result["too_close"], json::parse(R"([["fold", "fold-2"]])"));
}

TEST(Exploit, TakesOneKindOfResponseAtATime) {
  EXPECT_EQ(json_of("exploit fold --local --game no-limit --hands 10")["mbb_per_hand"], 750);
  EXPECT_NEAR(json_of("exploit call --game leduc --history cc --board Qs")["mbb_per_hand"].get<double>(), 1200, 0.01);
  expect_refusal("exploit fold --game no-limit", 1, "exploit --local");
  expect_refusal("exploit fold --hands 10", 2, "--hands needs --local");
  expect_refusal("exploit fold --local --history rc", 2, "--history");
  expect_refusal("exploit fold --history rc", 2, "--board");
}

TEST(Exploit, TheLocalResponsesLogReplaysAndItsPartsAddUp) {
  const Scratch scratch;
  const std::string log = scratch.path("response.phhs");
  const json result = json_of("exploit uniform --local --game no-limit --from river --hands 20 --log " + log);
  EXPECT_EQ(json_of("replay " + log)["hands"], 20);
  for (const char* const key : {"by_street", "by_move"}) {
    double mbb = 0;
    for (const json& part : result[key]) mbb += part["mbb_per_hand"].get<double>();
    EXPECT_NEAR(mbb, result["mbb_per_hand"].get<double>(), 1e-6) << key;
  }
  expect_refusal("exploit fold --log " + log, 2, "--log needs --local");
}

/// Three hands of three seats. Ann opens twice, Bob raises her again once, and Cy only defends his big blind.
constexpr std::string_view three_hands = R"(
[1]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
players = ['Bob', 'Cy', 'Ann']
hand = 11
actions = ['d dh p1 AsAh', 'd dh p2 7c2d', 'd dh p3 KsKh', 'p3 cbr 6', 'p1 cbr 20', 'p2 f', 'p3 cc', 'd db 2c7d9c', 'p1 cc',
  'p3 cc', 'd db 3d', 'p1 cbr 80', 'p3 cc', 'p1 sm AsAh', 'p3 sm KsKh', 'd db Kd']
[2]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
players = ['Ann', 'Bob', 'Cy']
hand = 12
actions = ['d dh p1 8s3h', 'd dh p2 9s4h', 'd dh p3 Ts5h', 'p3 f', 'p1 f']
[3]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
players = ['Bob', 'Cy', 'Ann']
hand = 13
actions = ['d dh p1 8s3h', 'd dh p2 QcJc', 'd dh p3 AdKd', 'p3 cbr 6', 'p1 f', 'p2 cc', 'd db 2c7d9h', 'p2 cc', 'p3 cbr 8', 'p2 f']
)";

TEST(Review, CountsEachHabitOutOfItsChances) {
  const Scratch scratch;
  const json review = json_of("review " + scratch.write("h.phhs", three_hands));
  const json& ann = review["players"][0];
  EXPECT_EQ(ann["name"], "Ann");
  EXPECT_EQ(ann["chips"], 102 - 1 + 7);
  EXPECT_EQ(ann["mbb_per_hand"], 1000 * 108 / 2 / 3);
  EXPECT_EQ(ann["vpip"], 2.0 / 3);
  EXPECT_EQ(ann["pfr"], 2.0 / 3);
  EXPECT_EQ(ann["three_bet"], nullptr);
  EXPECT_EQ(ann["aggression"], 0.5);
  EXPECT_EQ(ann["showdowns"], 1.0 / 3);
  EXPECT_EQ(ann["positions"][0]["position"], "BTN");
  EXPECT_EQ(ann["positions"][0]["hands"], 2);
  EXPECT_EQ(review["players"][1]["three_bet"], 0.5);
  EXPECT_EQ(review["players"][2]["vpip"], 1.0 / 3);
  EXPECT_EQ(review["luck_removed"], "all");
}

TEST(Review, WithHiddenCardsRemovesOnlyTheLuckOfAllIns) {
  const Scratch scratch;
  const std::string path = scratch.write("h.phhs", replace_all(std::string(three_hands), "7c2d", "?\??\?"));
  const json review = json_of("review --player Ann " + path);
  EXPECT_EQ(review["luck_removed"], "all-ins");
  const double chips = 202 * 2.0 / 44 - 100 - 1 + 7;  // her kings had two outs
  EXPECT_NEAR(review["players"][0]["adjusted"]["mbb_per_hand"].get<double>(), 1000 * chips / 2 / 3, 0.1);
}

TEST(Review, ListsTheCoachsLargestDisagreementsWithTheirHands) {
  const Scratch scratch;
  const std::string path = scratch.write("h.phhs", three_hands);
  const json review = json_of("review --player Ann --coach fold --leaks 2 " + path);
  EXPECT_EQ(review["decisions"], 7);
  EXPECT_EQ(review["agreement"], 2.0 / 7);
  ASSERT_EQ(review["leaks"].size(), 2);
  EXPECT_EQ(review["leaks"][0]["hand"], 11);
  EXPECT_EQ(review["leaks"][0]["pot"], 61);
  EXPECT_EQ(review["leaks"][1]["pot"], 14);
  EXPECT_CONTAINS(shell("alphapo replay --hand 11 " + path).out, "Kd");
  expect_refusal("review --player Anne " + path, 1, "Ann");
  expect_refusal("review --coach equilibrium " + path, 1, "heads-up limit");
}

TEST(Review, ALeakLeadsToItsOwnHandWhenNumbersRepeat) {
  const Scratch scratch;
  const std::string path = scratch.path("it's.phhs");
  const std::string quoted = '"' + path + '"';
  json_of("match uniform raise call --game no-limit --hands 30 --log " + quoted);
  const std::string words = "review --coach fold --leaks 3 " + quoted;
  const json leaks = json_of(words)["leaks"];
  ASSERT_EQ(leaks.size(), 3);
  for (const json& leak : leaks) {
    EXPECT_EQ(leak["file"], path);
    const json replay = json_of(fmt::format("replay {} --place {}", quoted, leak["place"].get<int>()));
    const std::string story = replay["story"];
    const std::size_t holds = story.find("holds ", story.find("  " + leak["player"].get<std::string>() + " "));
    EXPECT_EQ(cards(story.substr(holds + 6, 4)), cards(leak["hole"].get<std::string>()));
  }
  const std::string text = shell("alphapo " + words).out;
  EXPECT_CONTAINS(shell(text.substr(text.rfind("alphapo replay"))).out,
                  fmt::format("Hand {}\n", leaks.back()["hand"].get<int>()));
  expect_refusal("replay --place 31 " + quoted, 1, "has 30 hand(s)");
}

TEST(Review, OurOwnLimitHandsKeepTheirGame) {
  const Scratch scratch;
  const std::string path = scratch.path("h.phhs");
  json_of("match raise call --hands 4 --log " + path);
  const std::string without_head =
      scratch.write("bare.phhs", scratch.read("h.phhs").substr(scratch.read("h.phhs").find("[1]")));
  for (const std::string& file : {without_head, source_path("tests/fixtures/v1/hands.phhs")})
    EXPECT_GT(json_of("review --coach equilibrium " + file)["decisions"], 0);
}

TEST(Review, SkipsTheHandThatReplayRefuses) {
  const Scratch scratch;
  const std::string path = scratch.write("h.phhs", "[0]\nvariant = 'NT'\n" + std::string(three_hands));
  const json review = json_of("review " + path);
  EXPECT_EQ(review["hands"], 3);
  EXPECT_EQ(review["skipped_by_reason"], (json{{"the hand cannot be read", 1}}));
  const Outcome outcome = shell("alphapo replay --json " + path);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(json::parse(outcome.out)["refused"][0],
            (json{{"file", path}, {"line", 1}, {"place", 1}, {"reason", "min_bet is missing"}}));
}

TEST(Review, KeepsANameAsTextInItsReport) {
  const Scratch scratch;
  const std::string path = scratch.write("h.phhs", replace_all(std::string(three_hands), "Ann", "<b>Ann"));
  EXPECT_EQ(shell(fmt::format("alphapo review {} --coach call --report {}", path, scratch.path("r.html"))).status, 0);
  EXPECT_CONTAINS(scratch.read("r.html"), "&lt;b&gt;Ann");
  EXPECT_EQ(scratch.read("r.html").find("<b>"), std::string::npos);
}

TEST(ExhaustiveReview, PluribusHasItsCountedFigures) {
  const std::string packed = reference_path("hands/pluribus.phhs.xz");
  SKIP_WITHOUT(packed);
  const Scratch scratch;
  ASSERT_EQ(shell(fmt::format("xz -dc {} > {}", packed, scratch.path("p.phhs"))).status, 0);
  const json review = json_of("review --player Pluribus --coach fold " + scratch.path("p.phhs"));
  const json& pluribus = review["players"][0];
  EXPECT_EQ(pluribus["chips"], -70'864);
  EXPECT_EQ(pluribus["vpip"], 0.2641);
  EXPECT_EQ(pluribus["pfr"], 0.1766);
  EXPECT_EQ(review["decisions"], 15'169);
  EXPECT_NEAR(review["agreement"].get<double>(), 0.687, 0.0005);
  EXPECT_LT(pluribus["adjusted"]["ci95"], pluribus["ci95"]);
}

}  // namespace
}  // namespace alphapo::test
