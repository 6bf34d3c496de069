#include "alphapo/app/questions/spot_question.h"

#include <cmath>

#include "alphapo/app/cli/common_options.h"

namespace alphapo::app {
namespace {

constexpr int most_iterations = INT32_MAX / 4;

void read_betting(const Form& form, Spot& spot) {
  spot.pot = static_cast<int>(form.whole("pot", 1, Spot::most_chips));
  spot.stack = static_cast<int>(form.whole("stack", 1, Spot::most_chips));
  if (form.has("flop-bets")) spot.flop_bets = form.sizes("flop-bets", "the flop's bets");
  if (form.has("turn-bets")) spot.turn_bets = form.sizes("turn-bets", "the turn's bets");
  if (form.has("river-bets")) spot.river_bets = form.sizes("river-bets", "the river's bets");
  if (form.has("raises")) spot.raises = form.sizes("raises", "the raises");
  if (form.has("cap")) spot.cap = static_cast<int>(form.whole("cap", 1, Street::no_cap));
}

Rake read_rake(const Form& form) {
  if (form.has("rake-cap") && !form.has("rake"))
    throw UsageError(form.spelling("rake-cap") + " needs " + form.spelling("rake"));
  Rake rake;
  if (form.has("rake")) rake.share = form.share("rake", 0);
  if (form.has("rake-cap")) rake.cap = form.number("rake-cap", 0, max_chips);
  return rake;
}

Spot read_spot(const Form& form) {
  const std::vector<std::string> ranges = form.range_texts();
  if (ranges.size() != seat_count) throw UsageError("a spot takes two ranges, not " + std::to_string(ranges.size()));
  Spot spot;
  spot.rake = read_rake(form);
  spot.board = CardList(parse_cards(form.text("board")));
  read_betting(form, spot);
  spot.locks = form.texts("lock");
  spot.ranges[0] = form.range(ranges[0], "the first range");
  spot.ranges[1] = form.range(ranges[1], "the second range");
  return spot;
}

SpotSettings read_spot_settings(const Form& form) {
  SpotSettings settings;
  if (form.has("accuracy")) settings.accuracy = form.share("accuracy", SpotSettings::finest_accuracy);
  if (form.has("iterations")) settings.max_iterations = static_cast<int>(form.whole("iterations", 1, most_iterations));
  return settings;
}

}  // namespace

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

std::vector<Option> spot_options() {
  return solving_options() +
         std::vector<Option>{{"line", "MOVES", "show the decision that these moves and cards lead to"}};
}

SpotQuestion read_spot_question(const Form& form) {
  form.exclude("memory", "line");
  return {.spot = read_spot(form),
          .settings = read_spot_settings(form),
          .line = read_spot_line(form),
          .only_memory = form.flag("memory")};
}

std::string read_spot_line(const Form& form) { return form.has("line") ? form.text("line") : ""; }

SpotAnswer answer_to(const SpotQuestion& question, const Execution& execution) {
  if (!question.line.empty()) check_spot_line(question.spot, question.line);
  const SpotSolution solution = solve_spot(question.spot, question.settings, execution);
  const double target = question.settings.accuracy * question.spot.pot;
  return {.solution = solution, .stopped = solution.exploitability() > target};
}

double bytes_to_solve(const SpotQuestion& question, const Execution& execution) {
  return std::ceil(memory_to_solve(question.spot, question.settings, execution));
}

}  // namespace alphapo::app
