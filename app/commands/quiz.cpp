#include "alphapo/eval/quiz.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/quiz_report.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

QuizSettings quiz_settings_of(const Arguments& arguments, const std::string& bot) {
  const BotContext any_game{.lookahead = lookahead_of(arguments),
                            .threads = execution_of(arguments).threads,
                            .stop = stop_flag_of(arguments)};
  const auto player = [bot, any_game, registry = all_bots(arguments)](const Rules& rules) {
    BotContext context = any_game;
    context.rules = rules;
    return registry.player(bot, context);
  };
  return {.player = player, .seed = seed_of(arguments), .fresh_instances = arguments.has("fresh")};
}

[[noreturn]] void explain_empty_quiz(const std::string& file, const QuizResult& result) {
  if (result.failure) throw Error(*result.failure);
  if (result.unplayed.count > 0) throw Error(result.unplayed.named[0].reason);
  if (result.illegal.count == 0) fail("{} has no rows under its header", file);
  const RefusedQuizRow& first = result.illegal.named[0];
  fail("{}:{}: {}. None of the file's {} row(s) is legal.", file, first.line, first.reason,
       with_commas(result.illegal.count));
}

void warn_of_unscored(const Arguments& arguments, const std::string& file, const UnscoredRows& rows,
                      std::string_view kind) {
  if (rows.count == 0) return;
  warn(arguments, fmt::format("{} row(s) {}, and not scored. The first is {}:{}: {}", with_commas(rows.count), kind,
                              file, rows.named[0].line, rows.named[0].reason));
}

void run_quiz_command(const Arguments& arguments) {
  const Output output(arguments);
  QuizTaker taker{.bot = arguments.operands()[0], .file = arguments.operands()[1]};
  if (arguments.has("model")) taker.bot_words = " --model " + shell_word(arguments.text("model"));
  const auto most_listed = static_cast<std::size_t>(arguments.integer("misses", 0, max_count));
  const QuizSettings settings = quiz_settings_of(arguments, taker.bot);

  const QuizResult result = run_quiz(taker.file, settings, interruptible_execution_of(arguments));

  if (result.total.rows == 0) explain_empty_quiz(taker.file, result);
  warn_of_unscored(arguments, taker.file, result.illegal, "are not legal");
  warn_of_unscored(arguments, taker.file, result.unplayed, "are of a game that the bot does not play");
  output.finish(describe_quiz(taker, result, most_listed), quiz_json(taker, result));
  if (result.failure)
    fail("{}. The quiz ended there, and its {} scored rows are kept.", *result.failure, with_commas(result.total.rows));
}

}  // namespace

Command quiz_command() {
  return {.name = "quiz",
          .summary = "score a bot on a file of decisions with known answers",
          .operands = "BOT FILE.csv",
          .min_operands = 2,
          .max_operands = 2,
          .operand_role = Role::bot,
          .operands_in_role = 1,
          .details =
              "The file has the columns game, seats, stack, hole, board, history and answer. An answer is fold, call,\n"
              "raise or allin, several with | between, or one after 'not'. Ctrl-C reports the rows so far.",
          .options =
              std::vector<Option>{{"misses", "N", "how many misses the text and the page list; the JSON has all", "20"},
                                  {"fresh", "", "start a bot that may learn anew for each row"},
                                  timeout_option(),
                                  model_option(),
                                  seed_option(),
                                  threads_option(),
                                  json_option()} +
              report_options({"quiz"}),
          .example = "neural examples/quiz.csv --report quiz.html",
          .run = run_quiz_command,
          .further_files = [](const Arguments& arguments) {
            return std::vector<NamedFile>{{"the quiz file", arguments.operands()[1]}};
          }};
}

}  // namespace alphapo::app
