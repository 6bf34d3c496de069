#include "alphapo/train/solve.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/long_run_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/commands/solve_options.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/ranges_report.h"
#include "alphapo/app/report/table_solve_report.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/eval/exploit.h"

namespace alphapo::app {
namespace {

void run_limit_solve(const Arguments& arguments, const Rules& rules, const Output& output) {
  const std::string& out = arguments.text("out");
  SolveSettings settings{.rules = rules, .buckets = buckets_of(arguments)};

  const Solution solution = run_resumably(arguments, settings, solve);

  const bool saved = attempt_output(arguments, [&] { solution.strategy.save(out); });
  Document document;
  const std::string advice = saved ? " Play the result as equilibrium:strategy=" + out : "";
  document.paragraph(
      fmt::format("{} iterations of {}.{}", with_commas(solution.iterations), settings.rules.name, advice));
  Json json{{"iterations", solution.iterations}, {"value", nullptr}, {"exploitability", nullptr}};
  if (solution.value) {
    const double exploitability =
        exploit({"solution", [&] { return make_equilibrium_bot(solution.strategy); }}, {settings.rules}).chips.mean;
    json.update({{"value", *solution.value}, {"exploitability", exploitability}});
    document.paragraph(fmt::format("The first to act wins {} chips a hand. A best response wins {}.",
                                   signed_fixed(*solution.value, 6), fixed(exploitability, 6)));
  }
  output.finish(document, json);
}

void run_table_solve(const Arguments& arguments, const Rules& rules, const Output& output) {
  TableSolveSettings settings = table_solve_settings_of(arguments, rules);
  if (arguments.has("memory")) {
    const TableSolveSize size = size_of_table_solve(settings);
    return output.finish(describe_table_solve_size(settings, size), table_solve_size_json(size));
  }
  const std::string& out = arguments.text("out");

  const TableSolution solution = run_resumably(arguments, settings, solve_table);

  const bool saved = attempt_output(arguments, [&] { solution.strategy.save(out); });
  output.finish(describe_table_solution(settings, solution, saved ? out : ""), table_solution_json(solution));
}

void run_push_fold(const Arguments& arguments, const Output& output) {
  const PushFoldSettings settings = push_fold_settings_of(arguments);

  const PushFoldSolution solution = solve_push_fold(settings, interruptible_execution_of(arguments));

  if (arguments.has("out")) attempt_output(arguments, [&] { solution.strategy.save(arguments.text("out")); });
  if (!solution.reached_accuracy) warn(arguments, "the solve ended before it reached its accuracy");
  output.finish(describe_push_fold(settings, solution), push_fold_json(solution));
}

void run_solve_command(const Arguments& arguments) {
  const Output output(arguments);
  if (arguments.has("push-fold")) return run_push_fold(arguments, output);
  if (arguments.has("accuracy")) throw UsageError("--accuracy goes with --push-fold only");
  const Rules rules = rules_of(arguments);
  if (rules.is_heads_up_limit() && !has_table_solve_options(arguments))
    return run_limit_solve(arguments, rules, output);
  run_table_solve(arguments, rules, output);
}

std::vector<NamedFile> solve_checkpoint(const Arguments& arguments) {
  if (arguments.has("push-fold") || arguments.has("memory")) return {};
  return default_checkpoint(arguments);
}

}  // namespace

Command solve_command() {
  const std::string usual_iterations = "5,000 for a small game, 200,000,000 for heads-up limit, or else 100,000,000";
  return {
      .name = "solve",
      .summary = "self-play toward a Nash equilibrium, for a whole game or for push/fold",
      .details =
          "Hold'em is solved over a card abstraction, so the result is an approximation. Its threads share tables\n"
          "without locks: a seed repeats its result with --threads 1 only. It takes two to six seats, and with more\n"
          "than two there is no guarantee. --push-fold takes up to nine, and needs no abstraction and no --out.\n"
          "SIZES is a list such as '2.5x,75%,allin', or 'none'. SEATS is a list such as 'BTN,SB', 'all' or 'none'.",
      .options =
          std::vector{output_option("out", ".safetensors", "where to write the strategy"), game_option("limit")} +
          table_options() + solve_options() + long_run_options(usual_iterations, SolveSettings().checkpoint_seconds) +
          std::vector{seed_option(), threads_option(), json_option()} + report_options(first_in_chart_names()),
      .example = "--game leduc --out leduc.safetensors",
      .run = run_solve_command,
      .further_files = solve_checkpoint};
}

}  // namespace alphapo::app
