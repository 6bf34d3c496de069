#include "alphapo/eval/review.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/review_report.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr int most_leaks = 10'000;

/// The command that replays the same hands.
std::string replay_words(const Arguments& arguments) {
  std::string words = "alphapo replay " + shell_word(arguments.operands()[0]);
  for (const Option& option : std::vector{game_option("")} + table_options()) {
    const std::string name(option.name);
    if (arguments.has(name)) words += fmt::format(" --{} {}", name, shell_word(arguments.text(name)));
  }
  return words;
}

void run_review_command(const Arguments& arguments) {
  const Output output(arguments);
  const std::string& path = arguments.operands()[0];
  ReviewSettings settings{.rules = rules_for_history(arguments),
                          .leaks = static_cast<std::size_t>(arguments.integer("leaks", 0, most_leaks)),
                          .seed = seed_of(arguments)};
  if (arguments.has("player")) settings.player = arguments.text("player");
  const std::string coach = arguments.has("coach") ? arguments.text("coach") : "";
  if (arguments.has("coach")) {
    settings.coach = [&coach, bots = all_bots(arguments), lookahead = lookahead_of(arguments),
                      stop = stop_flag_of(arguments)](const Rules& rules) {
      return bots.player(coach, {.rules = rules, .lookahead = lookahead, .stop = stop});
    };
  }

  const Review result = review(path, settings, interruptible_execution_of(arguments));

  for (const std::string& warning : result.replayed.warnings) warn(arguments, "warning: " + warning);
  for (const std::string& warning : result.warnings) warn(arguments, "warning: " + warning);
  if (result.replayed.mismatches > 0) {
    warn(arguments,
         fmt::format(
             "warning: {} stated result(s) differ from the rules', which are used here; 'alphapo replay' lists them",
             with_commas(result.replayed.mismatches)));
  }
  output.finish(describe_review(result, coach, replay_words(arguments)), review_json(result, arguments.has("coach")));
}

}  // namespace

Command review_command() {
  return {.name = "review",
          .summary = "each player's win rate and habits in a hand history, and where a coach disagrees",
          .operands = "FILE",
          .min_operands = 1,
          .max_operands = 1,
          .operand_role = Role::input,
          .details =
              "It reads what 'replay' reads. 'alphapo replay FILE --place N' tells the story of a hand that it lists.",
          .options = std::vector<Option>{{"player", "NAME", "review this player alone"},
                                         bot_option("coach", "put each decision to this bot"),
                                         {"leaks", "N", "how many of the coach's disagreements to list", "10"},
                                         game_option("")} +
                     table_options() +
                     std::vector<Option>{timeout_option(), model_option(), seed_option(), json_option()} +
                     report_options({"win-rates", "winnings", "positions"}),
          .example = "hands.phhs --player Pluribus --coach shark",
          .run = run_review_command};
}

}  // namespace alphapo::app
