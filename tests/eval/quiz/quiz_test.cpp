#include "alphapo/eval/quiz.h"

#include "alphapo/bot/registry.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

QuizSettings settings_for(const std::string& bot) {
  return {.player = [bot](const Rules& rules) { return BotRegistry::builtin().player(bot, {rules}); }};
}

std::string repeated_quiz(const std::string& rows, int times) {
  std::string text = "game,seats,stack,hole,board,history,answer\n";
  for (int time = 0; time < times; ++time) text += rows;
  return text;
}

/// Calls, and tells a function of each question.
class Reporter final : public Bot {
 public:
  explicit Reporter(std::function<void(int)> on_question) : on_question_(std::move(on_question)) {}

  BotTraits traits() const override { return {.learns = true}; }
  ActionMix act(const View& /*view*/) override {
    on_question_(++questions_);
    return {.call = 1};
  }

 private:
  std::function<void(int)> on_question_;
  int questions_ = 0;
};

QuizSettings settings_for_reporter(const std::function<void(int)>& on_question) {
  return {.player = [=](const Rules&) {
    return Player{"reporter", [=] { return std::make_unique<Reporter>(on_question); }};
  }};
}

TEST(Quiz, RaisesAreOneActionUnlessTheAnswerSetsAllInApart) {
  const Rules rules = game_rules("no-limit");
  const Betting betting(rules);
  const auto is_right = [&](std::string_view answer, ActionMix mix, double share_all_in) {
    const Advice advice{.mix = mix, .sizes = {{300, 1 - share_all_in}, {10'000, share_all_in}}};
    return is_right_answer(parse_quiz_answer(answer), advice, betting);
  };
  EXPECT_TRUE(is_right("raise", {0, 0.4, 0.6}, 0.5));
  EXPECT_FALSE(is_right("call", {0, 0.4, 0.6}, 0.5));
  EXPECT_FALSE(is_right("allin", {0, 0.4, 0.6}, 0.6));
  EXPECT_TRUE(is_right("allin", {0, 0.4, 0.6}, 0.7));
  EXPECT_FALSE(is_right("allin", {0, 0, 1}, 0.4));
  EXPECT_TRUE(is_right("raise", {0, 0, 1}, 1));
  EXPECT_TRUE(is_right("fold|call", {0.5, 0.2, 0.3}, 0));

  EXPECT_TRUE(is_right("not fold", {0.049, 0.951, 0}, 0));
  EXPECT_FALSE(is_right("not fold", {0.05, 0.95, 0}, 0));
  EXPECT_TRUE(is_right("not allin", {0, 0.6, 0.4}, 0.1));
  EXPECT_FALSE(is_right("not allin", {0, 0.6, 0.4}, 0.2));
  EXPECT_FALSE(is_right("not raise", {0, 0.9, 0.1}, 1));
}

TEST(Quiz, AllInIsForTheShorterStackAndMayBeACall) {
  Rules rules = game_rules("no-limit");
  rules.stacks = {1000, 10'000};
  const QuizAnswer all_in = parse_quiz_answer("allin");
  EXPECT_TRUE(is_right_answer(all_in, {.mix = {.raise = 1}, .sizes = {{1000}}}, Betting(rules)));
  EXPECT_FALSE(is_right_answer(all_in, {.mix = {.raise = 1}, .sizes = {{999}}}, Betting(rules)));
  EXPECT_TRUE(is_right_answer(all_in, {.mix = {.call = 1}}, Betting(rules, "r1000")));
  EXPECT_FALSE(is_right_answer(all_in, {.mix = {.call = 1}}, Betting(rules, "r999")));
}

TEST(Quiz, EveryRowIsScoredOrCounted) {
  const Scratch scratch;
  const std::string rows =
      "limit,2,,AsKd,,,call\n"
      "limit,2,,AsKd,2c3d4h,cc/,raise\n"
      "no-limit,6,100,AsKd,,,call\n"
      "limit,2,,AsAs,,,call\n";
  const QuizResult result =
      run_quiz(scratch.write("quiz.csv", repeated_quiz(rows, 1100)), settings_for_reporter([](int) {}));
  EXPECT_EQ(result.total.rows, 2200);
  EXPECT_EQ(result.by_street[0].right, 1100);
  EXPECT_EQ(result.by_street[1].right, 0);
  ASSERT_EQ(result.misses.size(), 1100);
  EXPECT_EQ(result.misses.back().row.line, 4399);
  EXPECT_EQ(result.unplayed.count, 1100);
  EXPECT_EQ(result.illegal.count, 1100);
  EXPECT_EQ(result.illegal.named.size(), 1000);
  EXPECT_FALSE(result.failure);
}

TEST(Quiz, ThreadsChangeNoAnswer) {
  const auto missed_lines = [](const std::string& bot, int threads) {
    std::vector<std::int64_t> lines;
    for (const QuizMiss& miss :
         run_quiz(source_path("examples/quiz.csv"), settings_for(bot), {.threads = threads}).misses)
      lines.push_back(miss.row.line);
    return lines;
  };
  for (const std::string bot : {"random", "alphapo"}) {
    EXPECT_FALSE(missed_lines(bot, 1).empty());
    EXPECT_EQ(missed_lines(bot, 1), missed_lines(bot, 3));
  }
}

TEST(Quiz, AFailureOrAStopKeepsTheRowsBeforeIt) {
  const Scratch scratch;
  const std::string path = scratch.write("quiz.csv", repeated_quiz("limit,2,,AsKd,,,call\n", 20));
  QuizSettings failing = settings_for_reporter([](int question) {
    if (question == 6) throw std::runtime_error("tired");
  });
  const QuizResult failed = run_quiz(path, failing, {.threads = 2});
  EXPECT_EQ(failed.total.rows, 5);
  EXPECT_CONTAINS(failed.failure.value_or(""), "quiz.csv:7: the bot failed: tired");

  failing.fresh_instances = true;  // so none of them gets a sixth question
  EXPECT_EQ(run_quiz(path, failing, {.threads = 2}).total.rows, 20);

  std::atomic<bool> stop = false;
  const QuizResult stopped =
      run_quiz(path, settings_for_reporter([&](int question) { stop = question == 3; }), {.stop = &stop});
  EXPECT_EQ(stopped.total.rows, 3);
  EXPECT_EQ(stopped.failure, "interrupted");
}

}  // namespace
}  // namespace alphapo::test
