#include "alphapo/tests/support/program.h"

namespace alphapo::test {
namespace {

TEST(QuizCommand, ItScoresByStreet) {
  // A call is right in two rows of the example before the flop, and in one on each later street.
  const nlohmann::json result = json_of("quiz call " + source_path("examples/quiz.csv"));
  EXPECT_EQ(result["rows"], 14);
  EXPECT_EQ(result["right"], 5);
  EXPECT_EQ(result["by_street"][0]["name"], "preflop");
  EXPECT_EQ(result["by_street"][0]["rows"], 6);
  EXPECT_EQ(result["by_street"][0]["right"], 2);
  EXPECT_NEAR(result["ci95"], 0.6124 - 5.0 / 14, 1e-4);  // Wilson's interval is from 0.1634 to 0.6124
  EXPECT_EQ(result["sampled"], false);
  ASSERT_EQ(result["misses"].size(), 9);
  EXPECT_EQ(result["misses"][0]["line"], 3);
  EXPECT_EQ(result["misses"][0]["notes"]["why"], "kings open for a raise");
}

TEST(QuizCommand, TheCommandOfAMissAsksTheSameQuestion) {
  const Scratch scratch;
  const std::string path = scratch.write("quiz.csv",
                                         "game,stacks,ante,hole,board,history,answer\n"
                                         "no-limit,12 40 7.5,0.1,7c2d,,r750,call\n"
                                         "continue-fold,,,AsAd,,,fold\n");
  const nlohmann::json misses = json_of("quiz shark " + path)["misses"];
  ASSERT_EQ(misses.size(), 2);
  for (const nlohmann::json& miss : misses) {
    const Outcome outcome = shell(miss["command"].get<std::string>() + " --json");
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["actions"], miss["actions"]);
  }
}

TEST(QuizCommand, AnOutsideProgramIsScoredOnItsDraws) {
  const Scratch scratch;
  const std::string path = scratch.write("quiz.csv",
                                         "game,seats,stack,hole,board,history,answer,note\n"
                                         "limit,2,,AsAd,,,raise\n"
                                         "limit,2,,7s2d,Ah9c4dJsKc,cc/cc/cc/r,call,<b>\n"
                                         "limit,2,,7s2d,,,call\n");
  const std::string quiz = "quiz exec:" + source_path("examples/acpc_bot.py") + " " + path;
  const nlohmann::json result = json_of(quiz + " --report " + scratch.path("quiz.html"));
  EXPECT_EQ(result["right"], 2);
  EXPECT_EQ(result["sampled"], true);
  EXPECT_CONTAINS(scratch.read("quiz.html"), "The bot drew: fold. [note: &lt;b&gt;]");
}

TEST(QuizCommand, AQuizWithNothingToScoreSaysWhy) {
  const Scratch scratch;
  const std::string header = "game,seats,stack,hole,board,history,answer\n";
  expect_refusal("quiz call " + scratch.write("empty.csv", header), 1, "has no rows");
  expect_refusal("quiz call " + scratch.write("over.csv", header + "limit,2,,AsAd,,f,call\n"), 1,
                 "over.csv:2: the hand");
  const std::string ring = scratch.write("ring.csv", header + "limit,3,,AsAd,,,call\n");
  expect_refusal("quiz bayes " + ring, 1, "at most 2 seats");
}

TEST(QuizCommand, TheCallerGetsPokerBenchsCallsRight) {
  const std::string path = reference_path("quiz/pokerbench-preflop.csv");
  SKIP_WITHOUT(path);
  const nlohmann::json result = json_of("quiz call " + path);
  EXPECT_EQ(result["rows"], 1000);
  EXPECT_EQ(result["right"], 500);
}

}  // namespace
}  // namespace alphapo::test
