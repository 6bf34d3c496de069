#include "alphapo/eval/review.h"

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

std::string table_words(const Arguments& arguments) {
  std::string words;
  for (const Option& option : std::vector{game_option("")} + table_options()) {
    const std::string name(option.name);
    if (arguments.has(name)) words += fmt::format(" --{} {}", name, shell_word(arguments.text(name)));
  }
  return words;
}

void run_review_command(const Arguments& arguments) {
  const Output output(arguments);
  arguments.exclude("player", "everyone");
  ReviewSettings settings{.rules = rules_for_history(arguments),
                          .leaks = static_cast<std::size_t>(arguments.integer("leaks", 0, most_leaks)),
                          .seed = seed_of(arguments),
                          .everyone = arguments.has("everyone"),
                          .cost = arguments.has("cost")};
  if (arguments.has("player")) settings.player = arguments.text("player");
  const std::string coach = arguments.has("coach") ? arguments.text("coach") : settings.cost ? "neural" : "";
  if (arguments.has("coach") || settings.cost) {
    settings.coach = [&coach, bots = all_bots(arguments), lookahead = lookahead_of(arguments),
                      stop = stop_flag_of(arguments)](const Rules& rules) {
      return bots.player(coach, {.rules = rules, .lookahead = lookahead, .stop = stop});
    };
  }

  const Review result = review_histories(arguments.operands(), settings, interruptible_execution_of(arguments));

  for (const std::string& warning : result.replayed.warnings) warn(arguments, "warning: " + warning);
  for (const std::string& warning : result.warnings) warn(arguments, "warning: " + warning);
  if (result.replayed.mismatches > 0) {
    warn(arguments,
         fmt::format(
             "warning: {} stated result(s) differ from the rules', which are used here; 'alphapo replay' lists them",
             with_commas(result.replayed.mismatches)));
  }
  const ReviewWords words{coach, table_words(arguments)};
  output.finish(describe_review(result, words), review_json(result, words));
  if (result.costs && result.costs->left > 0) throw Interrupted();
}

}  // namespace

Command review_command() {
  return {
      .name = "review",
      .summary = "win rates and habits in some hand histories, and what each mistake cost",
      .operands = "FILE...",
      .min_operands = 1,
      .max_operands = any_number,
      .operand_role = Role::input,
      .details =
          "It reads what 'replay' reads, and is about the hero if the files have one. With --cost the largest pots go\n"
          "first, and Ctrl-C keeps what is done.",
      .options =
          std::vector<Option>{{"player", "NAME", "review this player alone"},
                              {"everyone", "", "review all the players, although the files have a hero"},
                              bot_option("coach", "put each decision to this bot (default with --cost: neural)"),
                              {"cost", "", "work out the big blinds that each decision gave away"},
                              {"leaks", "N", "how many of the coach's disagreements to list", "10"},
                              game_option("")} +
          table_options() +
          std::vector<Option>{timeout_option(), model_option(), seed_option(), threads_option(), json_option()} +
          report_options({"win-rates", "winnings", "positions", "cost-by-street", "cost-by-position", "cost-by-move"}),
      .example = "hands.phhs --player Pluribus --coach shark",
      .run = run_review_command};
}

}  // namespace alphapo::app
