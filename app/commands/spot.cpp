#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/commands/spot_of_hand.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/spot_question.h"
#include "alphapo/app/report/boards_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/spot_json.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

SpotQuestion question_from_history(const Arguments& arguments) {
  if (!arguments.operands().empty()) throw UsageError("--from takes no ranges: they are the coach's");
  for (const Option& option : spot_tree_options()) arguments.exclude("from", option.name);
  for (const char* const name : {"boards", "strategy"}) arguments.exclude("from", name);
  const CommandLineForm form(arguments);
  SpotQuestion question{spot_from_history(arguments), read_spot_settings(form), read_spot_line(form)};
  question.spot.locks = arguments.texts("lock");
  return question;
}

SpotQuestion spot_question_of(const Arguments& arguments) {
  if (arguments.has("from")) return question_from_history(arguments);
  for (const Option& option : spot_of_hand_options()) {
    if (arguments.has(option.name)) throw UsageError("--" + option.name + " goes with --from");
  }
  if (arguments.operands().size() != seat_count && !arguments.has("preflop"))
    throw UsageError("spot needs two ranges, --preflop or --load");
  std::optional<SizedStrategy> solved;
  if (arguments.has("strategy")) {
    if (!arguments.has("preflop")) throw UsageError("--strategy goes with --preflop");
    for (const char* const name : {"seats", "stack"}) arguments.exclude("strategy", name);
    solved = SizedStrategy::load(arguments.text("strategy"));
  }
  SpotQuestion question = read_spot_question(CommandLineForm(arguments), solved);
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

/// The size of the board on the last street that `--out` stores.
int kept_board_size_of(const Arguments& arguments, const Spot& spot) {
  constexpr std::array<std::string_view, 3> streets{"flop", "turn", "river"};
  constexpr int flop = 3;
  if (arguments.has("keep") && !arguments.has("out"))
    throw UsageError("--keep says what --out stores, so it needs that");
  const std::string street = to_lower(arguments.text("keep"));
  const auto* const found = std::ranges::find(streets, street);
  if (found == streets.end()) throw UsageError("--keep takes flop, turn or river, not " + in_quotes(street));
  const int size = flop + static_cast<int>(found - streets.begin());
  if (size < spot.board.size())
    throw UsageError("the spot begins after the " + street + ", so --keep would keep nothing");
  return size;
}

void show_spot(const Arguments& arguments, const Output& output, const SpotAnswer& answer, const std::string& line) {
  const SpotSolution& solution = answer.solution;
  Execution execution = execution_of(arguments);
  if (answer.stopped) execution.stop = nullptr;  // what ended the solve must not cost its result
  const int kept = kept_board_size_of(arguments, solution.spot());
  if (arguments.has("out")) attempt_output(arguments, [&] { solution.save(arguments.text("out"), kept, execution); });
  const SpotView view = view_of(solution, line, execution);
  if (arguments.has("csv"))
    attempt_output(arguments, [&] { write_file(arguments.text("csv"), spot_csv(solution.spot(), view)); });
  output.finish(describe_spot(solution, view), spot_json(answer, view));
}

/// With a new lock and no accuracy, it is solved as finely as the file was.
SpotAnswer refined(const Arguments& arguments, const SpotSolution& saved) {
  SpotSettings settings = read_spot_settings(CommandLineForm(arguments));
  if (!arguments.has("accuracy"))
    settings.accuracy =
        std::clamp(saved.exploitability() / saved.spot().pot, SpotSettings::finest_accuracy, settings.accuracy);
  const Execution execution = interruptible_execution_of(arguments);
  SpotAnswer answer = answer_of(refine_spot(saved, arguments.texts("lock"), settings, execution), settings);
  if (answer.stopped) warn_of_early_stop(arguments, answer.solution, execution.stopped());
  return answer;
}

void show_saved_spot(const Arguments& arguments, const Output& output) {
  if (!arguments.operands().empty()) throw UsageError("--load takes no ranges: the file has its own");
  for (const Option& option : spot_tree_options()) arguments.exclude("load", option.name);
  for (const char* const name : {"memory", "boards", "strategy", "from"}) arguments.exclude("load", name);
  const SpotSolution saved = SpotSolution::load(arguments.text("load"));
  const std::string line = read_spot_line(CommandLineForm(arguments));
  kept_board_size_of(arguments, saved.spot());
  if (!arguments.has("lock") && !arguments.has("accuracy") && !arguments.has("iterations"))
    return show_spot(arguments, output, {saved}, line);
  check_spot_line(saved.spot(), line);
  show_spot(arguments, output, refined(arguments, saved), line);
}

std::vector<WeightedBoard> boards_of(const Arguments& arguments) {
  const std::string& text = arguments.text("boards");
  if (parse_number(text) || text == "1,755")
    return sample_of_flops(static_cast<int>(arguments.integer("boards", 1, distinct_flops)));
  const bool names_a_file = std::filesystem::exists(text) || text.find('/') != std::string::npos || text == "-";
  if (names_a_file) return read_boards(text);
  try {
    return parse_boards(text);
  } catch (const Error& error) {
    throw UsageError(
        fmt::format("--boards: there is no file {}, and as a list of boards, {}", in_quotes(text), error.what()));
  }
}

void show_boards(const Arguments& arguments, const Output& output) {
  for (const char* const name : {"board", "out", "keep", "memory"}) arguments.exclude("boards", name);
  const SpotQuestion question = spot_question_of(arguments);
  const BoardsSettings settings{boards_of(arguments), question.settings, question.line,
                                arguments.has("checkpoint") ? arguments.text("checkpoint") : ""};
  Execution execution = interruptible_execution_of(arguments);
  const ClusterMembership membership(arguments.host());
  execution.cluster = membership.cluster();

  const std::vector<BoardResult> results = solve_boards(question.spot, settings, execution);

  if (!execution.cluster.leads()) return;
  const std::size_t asked = settings.boards.size();
  if (!results.empty()) {
    if (arguments.has("csv"))
      attempt_output(arguments, [&] { write_file(arguments.text("csv"), boards_csv(question.spot, results)); });
    output.finish(describe_boards(question.spot, results, asked), boards_json(question.spot, results, asked));
  }
  if (results.size() == asked) return;
  fail("interrupted after {} of {} boards; {}", results.size(), asked,
       settings.checkpoint.empty() ? "with --checkpoint FILE, a run can be resumed"
                                   : "the same command resumes from " + settings.checkpoint);
}

void show_spot_memory(const Arguments& arguments, const Output& output) {
  for (const char* name : {"out", "csv", "report", "figures"}) arguments.exclude("memory", name);
  const SpotQuestion question = spot_question_of(arguments);
  const double bytes = bytes_to_solve(question, execution_of(arguments));
  output.finish(describe_spot_memory(bytes), spot_memory_json(question.spot, bytes));
}

void run_spot_command(const Arguments& arguments) {
  const Output output(arguments);
  if (arguments.has("checkpoint") && !arguments.has("boards")) throw UsageError("--checkpoint goes with --boards");
  if (arguments.has("load")) return show_saved_spot(arguments, output);
  if (arguments.has("boards")) return show_boards(arguments, output);
  if (arguments.has("memory")) return show_spot_memory(arguments, output);
  const SpotQuestion question = spot_question_of(arguments);
  kept_board_size_of(arguments, question.spot);
  const Execution execution = interruptible_execution_of(arguments);

  const SpotAnswer answer = answer_to(question, execution);

  if (answer.stopped) warn_of_early_stop(arguments, answer.solution, execution.stopped());
  show_spot(arguments, output, answer, question.line);
}

}  // namespace

Command spot_command() {
  const std::vector<Option> own{
      input_option("strategy", "with --preflop, a table from 'alphapo solve' instead of a built-in one"),
      {.name = "boards",
       .value = "FILE|LIST|N",
       .help = "solve many boards, or N flops that stand for all; under mpirun the processes share them",
       .role = Role::input},
      output_option("checkpoint", "", "with --boards, keep the finished ones here, and resume from it if it exists"),
      output_option("out", ".safetensors", "save the solution"),
      {"keep", "STREET", "the last street that --out stores; a later one is solved again when needed", "river"},
      input_option("load", "browse a saved solution, or go on from it with a finer --accuracy or a --lock"),
      output_option("csv", ".csv", "write each hand at that decision, or each card or board")};
  return {
      .name = "spot",
      .summary = "solve a flop, turn or river for two ranges",
      .operands = "RANGE RANGE",
      .max_operands = seat_count,
      .details =
          "The first range is out of position. A size is a share of the pot (50%), a multiple of the last bet (2.5x),\n"
          "a number of chips (20 or 20c), geometric (e, 2e, 3e200%), min or allin (a), and a list may be 'none'.\n"
          "A line reads 'check bet:100 call 7h', with the street's totals. Ctrl-C keeps what has been solved.",
      .options = spot_options() + own + spot_of_hand_options() +
                 report_options({"strategy", "equity", "ev", "classes", "draws", "runouts", "kinds", "boards"}) +
                 std::vector{threads_option(), json_option()},
      .example = "'AA,QQ' KK --board 2c3d7h8s9d --pot 100 --stack 100 --river-bets 100%",
      .run = run_spot_command};
}

}  // namespace alphapo::app
