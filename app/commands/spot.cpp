#include "alphapo/solver/spot.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// Those that say what to solve, and so do not go with `--load`.
std::vector<Option> solving_options() {
  const Spot usual;
  return {{"board", "CARDS", "a flop, turn or river"},
          {"pot", "N", "the chips in the pot"},
          {"stack", "N", "the chips that each player has behind"},
          {"flop-bets", "SIZES", "such as 33%,75%,allin", to_string(usual.flop_bets)},
          {"turn-bets", "SIZES", "the same for the turn", to_string(usual.turn_bets)},
          {"river-bets", "SIZES", "and for the river", to_string(usual.river_bets)},
          {"raises", "SIZES", "on every street", to_string(usual.raises)},
          {"cap", "N", "the most bets and raises on one street (default: no cap)"},
          {"rake", "P%", "the house's share of the matched pot", "0%"},
          {"rake-cap", "N", "the most that it takes"},
          {.name = "lock", .value = "LOCK", .help = "fix a decision, as in 'bet:100 = call with KK'", .repeats = true},
          {"accuracy", "P%", "stop when a best response gains no more of the pot", "0.5%"},
          {"iterations", "N", "stop after this many at the latest", std::to_string(SpotSettings().max_iterations)},
          {"memory", "", "only say how much memory it would need"}};
}

/// A bare 0.5 could be meant as a half or as 0.5%, so a number needs its sign.
double share_of(const Arguments& arguments, const std::string& name) {
  const std::string_view text = trim(arguments.text(name));
  const bool has_sign = text.ends_with('%');
  const std::optional<double> number = parse_number(trim(text.substr(0, text.size() - (has_sign ? 1 : 0))));
  if (!number || (!has_sign && *number != 0))
    throw UsageError(fmt::format("--{} takes a percentage with its sign, such as 0.5%, not {}", name, in_quotes(text)));
  return *number / 100;
}

BetSizes sizes_of(const Arguments& arguments, const std::string& name) {
  try {
    return parse_bet_sizes(arguments.text(name));
  } catch (const Error& error) {
    throw UsageError(fmt::format("--{}: {}", name, error.what()));
  }
}

Spot spot_of(const Arguments& arguments) {
  if (arguments.operands().size() != seat_count) throw UsageError("spot needs two ranges, or --load");
  if (arguments.has("rake-cap") && !arguments.has("rake")) throw UsageError("--rake-cap needs --rake");
  Spot spot{.board = CardList(parse_cards(arguments.text("board"))),
            .pot = static_cast<int>(arguments.integer("pot", 1, Spot::most_chips)),
            .stack = static_cast<int>(arguments.integer("stack", 1, Spot::most_chips)),
            .flop_bets = sizes_of(arguments, "flop-bets"),
            .turn_bets = sizes_of(arguments, "turn-bets"),
            .river_bets = sizes_of(arguments, "river-bets"),
            .raises = sizes_of(arguments, "raises"),
            .rake = {share_of(arguments, "rake")},
            .locks = arguments.texts("lock")};
  if (arguments.has("cap")) spot.cap = static_cast<int>(arguments.integer("cap", 1, Street::no_cap));
  if (arguments.has("rake-cap")) spot.rake.cap = arguments.number("rake-cap", 0, max_chips);
  std::vector<std::string> notes;
  for (int seat = 0; seat < seat_count; ++seat) spot.ranges[seat] = parse_range(arguments.operands()[seat], notes);
  for (const std::string& note : notes) warn(arguments, "note: " + note);
  return spot;
}

std::string line_of(const Arguments& arguments) { return arguments.has("line") ? arguments.text("line") : ""; }

void show(const Arguments& arguments, const Output& output, const SpotSolution& solution, bool stopped) {
  if (arguments.has("out")) attempt_output(arguments, [&] { solution.save(arguments.text("out")); });
  const SpotNode node = solution.at(line_of(arguments), execution_of(arguments));
  if (arguments.has("csv")) attempt_output(arguments, [&] { write_file(arguments.text("csv"), spot_csv(node)); });
  Json json = spot_json(solution, node);
  json["stopped"] = stopped;
  output.finish(describe_spot(solution, node), json);
}

void show_saved(const Arguments& arguments, const Output& output) {
  if (!arguments.operands().empty()) throw UsageError("--load takes no ranges: the file has its own");
  for (const Option& option : solving_options()) arguments.exclude("load", option.name);
  show(arguments, output, SpotSolution::load(arguments.text("load")), false);
}

void show_memory(const Arguments& arguments, const Output& output) {
  for (const char* name : {"out", "csv", "line", "report", "figures"}) arguments.exclude("memory", name);
  const double bytes = std::ceil(spot_memory(spot_of(arguments), execution_of(arguments)));
  Document document;
  document.paragraph(
      fmt::format("Solving this spot needs about {} MB of memory.", with_commas(std::llround(std::ceil(bytes / 1e6)))));
  output.finish(document, {{"bytes", bytes}});
}

void run_spot_command(const Arguments& arguments) {
  const Output output(arguments);
  if (arguments.has("load")) return show_saved(arguments, output);
  if (arguments.has("memory")) return show_memory(arguments, output);

  const Spot spot = spot_of(arguments);
  const SpotSettings settings{.accuracy = share_of(arguments, "accuracy"),
                              .max_iterations = static_cast<int>(arguments.integer("iterations", 1, INT32_MAX / 4))};
  if (arguments.has("line")) check_spot_line(spot, line_of(arguments));
  const Execution execution = interruptible_execution_of(arguments);

  const SpotSolution solution = solve_spot(spot, settings, execution);

  const bool stopped = solution.exploitability() > settings.accuracy * spot.pot;
  if (stopped) {
    const std::string state =
        fmt::format("after {} iterations, at an accuracy of {:.3g}% of the pot", with_commas(solution.iterations()),
                    100 * solution.exploitability() / spot.pot);
    warn(arguments, execution.stopped()
                        ? "interrupted " + state
                        : "stopped " + state + "; --iterations allows more, which very deep stacks need");
  }
  show(arguments, output, solution, stopped);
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
      .options = solving_options() +
                 std::vector<Option>{{"line", "MOVES", "show the decision that these moves and cards lead to"},
                                     output_option("out", ".safetensors", "save the solution"),
                                     input_option("load", "browse a saved solution instead"),
                                     output_option("csv", ".csv", "write each hand at that decision")} +
                 report_options({"strategy", "equity", "ev"}) + std::vector{threads_option(), json_option()},
      .example = "'AA,QQ' KK --board 2c3d7h8s9d --pot 100 --stack 100 --river-bets 100%",
      .run = run_spot_command};
}

}  // namespace alphapo::app
