#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

SpotQuestion spot_question_of(const Arguments& arguments) {
  if (arguments.operands().size() != seat_count) throw UsageError("spot needs two ranges, or --load");
  SpotQuestion question = read_spot_question(CommandLineForm(arguments));
  for (const std::string& note : notes_on_sizes(question.spot)) warn(arguments, "note: " + note);
  return question;
}

void warn_of_early_stop(const Arguments& arguments, const SpotSolution& solution, bool interrupted) {
  const std::string state =
      fmt::format("after {} iterations, at an accuracy of {:.3g}% of the pot", with_commas(solution.iterations()),
                  100 * solution.exploitability() / solution.spot().pot);
  if (interrupted) return warn(arguments, "interrupted " + state);
  const std::string caveat = solution.spot().rake.share > 0 ? ", but with a high rake no number may be enough" : "";
  warn(arguments, "stopped " + state + "; --iterations allows more" + caveat);
}

void show_spot(const Arguments& arguments, const Output& output, const SpotAnswer& answer, const std::string& line) {
  if (arguments.has("out")) attempt_output(arguments, [&] { answer.solution.save(arguments.text("out")); });
  Execution execution = execution_of(arguments);
  if (answer.stopped) execution.stop = nullptr;  // what ended the solve must not cost its result
  const SpotNode node = answer.solution.at(line, execution);
  if (arguments.has("csv")) attempt_output(arguments, [&] { write_file(arguments.text("csv"), spot_csv(node)); });
  output.finish(describe_spot(answer.solution, node), spot_json(answer, node));
}

void show_saved_spot(const Arguments& arguments, const Output& output) {
  if (!arguments.operands().empty()) throw UsageError("--load takes no ranges: the file has its own");
  for (const Option& option : solving_options()) arguments.exclude("load", option.name);
  const SpotAnswer saved{SpotSolution::load(arguments.text("load"))};
  show_spot(arguments, output, saved, read_spot_line(CommandLineForm(arguments)));
}

void show_spot_memory(const Arguments& arguments, const Output& output) {
  for (const char* name : {"out", "csv", "report", "figures"}) arguments.exclude("memory", name);
  const SpotQuestion question = spot_question_of(arguments);
  const double bytes = bytes_to_solve(question, execution_of(arguments));
  output.finish(describe_spot_memory(bytes), spot_memory_json(question.spot, bytes));
}

void run_spot_command(const Arguments& arguments) {
  const Output output(arguments);
  if (arguments.has("load")) return show_saved_spot(arguments, output);
  if (arguments.has("memory")) return show_spot_memory(arguments, output);
  const SpotQuestion question = spot_question_of(arguments);
  const Execution execution = interruptible_execution_of(arguments);

  const SpotAnswer answer = answer_to(question, execution);

  if (answer.stopped) warn_of_early_stop(arguments, answer.solution, execution.stopped());
  show_spot(arguments, output, answer, question.line);
}

}  // namespace

Command spot_command() {
  return {
      .name = "spot",
      .summary = "solve a flop, turn or river for two ranges",
      .operands = "RANGE RANGE",
      .max_operands = seat_count,
      .details =
          "The first range is out of position. A size is a share of the pot (50%), a multiple of the last bet (2.5x),\n"
          "a number of chips (20), min or allin, and a list may be 'none'. A line reads 'check bet:100 call 7h', with\n"
          "the street's totals. Ctrl-C keeps what has been solved.",
      .options = spot_options() +
                 std::vector<Option>{output_option("out", ".safetensors", "save the solution"),
                                     input_option("load", "browse a saved solution instead"),
                                     output_option("csv", ".csv", "write each hand at that decision")} +
                 report_options({"strategy", "equity", "ev"}) + std::vector{threads_option(), json_option()},
      .example = "'AA,QQ' KK --board 2c3d7h8s9d --pot 100 --stack 100 --river-bets 100%",
      .run = run_spot_command};
}

}  // namespace alphapo::app
