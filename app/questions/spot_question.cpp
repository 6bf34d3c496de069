#include "alphapo/app/questions/spot_question.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/preflop_ranges.h"
#include "alphapo/poker/games.h"

namespace alphapo::app {
namespace {

constexpr int most_iterations = INT32_MAX / 4;

constexpr int hundredths = 100;

// The ranges of a whole preflop line are wide and its stacks are deep, so its tree is kept smaller.
constexpr int cap_after_preflop = 3;
constexpr double all_in_below_after_preflop = 0.2;

std::int64_t read_hundredths(const Form& form, const std::string& name) {
  constexpr double rounding = 1e-6;
  if (const std::optional<std::int64_t> whole = form.whole_if_any(name, 1, Spot::most_chips))
    return hundredths * *whole;
  const double amount = hundredths * form.number(name, 1.0 / hundredths, Spot::most_chips);
  if (std::abs(amount - std::round(amount)) > rounding)
    throw UsageError(form.spelling(name) + " has at most two decimals");
  return std::llround(amount);
}

void read_amounts(const Form& form, Spot& spot) {
  const std::int64_t pot = read_hundredths(form, "pot");
  const std::int64_t stack = read_hundredths(form, "stack");
  spot.chips_a_unit = pot % hundredths == 0 && stack % hundredths == 0 ? 1 : hundredths;
  if (spot.chips_a_unit > 1 && std::max(pot, stack) > Spot::most_chips)
    fail("with decimals, the pot and the stack are at most {}", with_commas(Spot::most_chips / hundredths));
  spot.pot = static_cast<int>(pot * spot.chips_a_unit / hundredths);
  spot.stack = static_cast<int>(stack * spot.chips_a_unit / hundredths);
}

void read_ranges(const Form& form, Spot& spot) {
  if (form.has("seats")) throw UsageError(form.spelling("seats") + " goes with " + form.spelling("preflop"));
  const std::vector<std::string> ranges = form.range_texts();
  if (ranges.size() != seat_count) throw UsageError("a spot takes two ranges, not " + std::to_string(ranges.size()));
  read_amounts(form, spot);
  spot.ranges[0] = form.range(ranges[0], "the first range");
  spot.ranges[1] = form.range(ranges[1], "the second range");
}

SizedStrategy builtin_table_of(const Form& form) {
  constexpr int usual_seats = 6;
  const auto seats =
      static_cast<int>(form.has("seats") ? form.whole("seats", seat_count, max_table_seats) : usual_seats);
  const auto depth = static_cast<int>(form.has("stack") ? form.whole("stack", 1, max_chips) : default_stack);
  return SizedStrategy::builtin(game_rules("no-limit", seats, depth));
}

void read_preflop_line(const Form& form, const std::optional<SizedStrategy>& solved, Spot& spot) {
  if (form.has("pot") || form.has_ranges())
    throw UsageError(form.spelling("preflop") + " gives the ranges and the pot, so leave those out");
  const SizedStrategy table = solved ? *solved : builtin_table_of(form);
  const PreflopPoint point = follow_preflop_line(table, form.text("preflop"));
  if (point.kind == PreflopPoint::Kind::decision)
    fail("the betting is not over after {}: end the line with a call, as in 'BTN raise, BB call'",
         in_quotes(point.line));
  const std::vector<int> seats = point.seats_on_the_flop();
  if (seats.size() != seat_count)
    fail("{} leaves {} in the hand, and a spot has two players", in_quotes(point.line), seats.size());
  if (point.stack_behind() == 0)
    fail("after {} a player is all-in, so nothing is left to solve", in_quotes(point.line));

  const auto in_hundredths = [&](int chips) {
    return static_cast<int>(std::lround(1.0 * chips * hundredths / table.rules().big_blind()));
  };
  spot.chips_a_unit = hundredths;
  spot.pot = in_hundredths(point.betting.pot());
  spot.stack = in_hundredths(point.stack_behind());
  // As `ranges` prints them, so that typing those gives the same solution.
  for (int player = 0; player < seat_count; ++player)
    spot.ranges[player] = parse_range(range_text(point.ranges[seats[player]]));
  spot.cap = cap_after_preflop;
  spot.all_in_below = all_in_below_after_preflop;
}

/// "25%/75%,allin" has the first player's sizes before the slash, and the second's after it.
void read_sizes(const Form& form, const std::string& name, std::string_view label, BetSizes& first,
                std::optional<BetSizes>& second) {
  if (!form.has(name)) return;
  const std::string text = form.text(name);
  const std::vector<std::string_view> lists = split(text, "/");
  if (lists.size() > seat_count)
    throw UsageError(form.spelling(name) + " takes one slash, between the two players' sizes");
  const auto is_digit = [](std::string_view list) { return trim(list).size() == 1 && parse_integer(trim(list)); };
  if (lists.size() == seat_count && is_digit(lists[0]) && is_digit(lists[1])) {
    throw UsageError(
        fmt::format("{} {} could be a fraction or two players' sizes: write a percentage, or chips as {}c/{}c",
                    form.spelling(name), text, trim(lists[0]), trim(lists[1])));
  }
  first = form.sizes_in(lists[0], name, label);
  if (lists.size() == seat_count) second = form.sizes_in(lists[1], name, label);
}

void read_betting(const Form& form, Spot& spot) {
  read_sizes(form, "flop-bets", "the flop's bets", spot.flop_bets, spot.second.flop_bets);
  read_sizes(form, "turn-bets", "the turn's bets", spot.turn_bets, spot.second.turn_bets);
  read_sizes(form, "river-bets", "the river's bets", spot.river_bets, spot.second.river_bets);
  read_sizes(form, "raises", "the raises", spot.raises, spot.second.raises);
  if (form.has("turn-leads")) spot.turn_leads = form.sizes("turn-leads", "the turn's leads");
  if (form.has("river-leads")) spot.river_leads = form.sizes("river-leads", "the river's leads");
  if (form.has("cap")) spot.cap = static_cast<int>(form.whole("cap", 1, Street::no_cap));
  if (form.has("allin-below")) spot.all_in_below = form.share("allin-below", 0);
}

Rake read_rake(const Form& form) {
  if (form.has("rake-cap") && !form.has("rake"))
    throw UsageError(form.spelling("rake-cap") + " needs " + form.spelling("rake"));
  Rake rake;
  if (form.has("rake")) rake.share = form.share("rake", 0);
  if (form.has("rake-cap")) rake.cap = form.number("rake-cap", 0, max_chips);
  return rake;
}

Spot read_spot(const Form& form, const std::optional<SizedStrategy>& solved) {
  Spot spot;
  if (form.has("preflop")) {
    read_preflop_line(form, solved, spot);
  } else {
    read_ranges(form, spot);
  }
  spot.rake = read_rake(form);
  spot.rake.cap *= spot.chips_a_unit;
  if (form.has("board") || !form.has("boards")) spot.board = CardList(parse_cards(form.text("board")));
  read_betting(form, spot);
  spot.locks = form.texts("lock");
  return spot;
}

}  // namespace

SpotSettings read_spot_settings(const Form& form) {
  SpotSettings settings;
  if (form.has("accuracy")) settings.accuracy = form.share("accuracy", SpotSettings::finest_accuracy);
  if (form.has("iterations")) settings.max_iterations = static_cast<int>(form.whole("iterations", 1, most_iterations));
  return settings;
}

std::vector<Option> spot_tree_options() {
  const Spot usual;
  return {
      {"board", "CARDS", "a flop, turn or river"},
      {"pot", "X", "the chips or big blinds in the pot, with up to two decimals"},
      {"stack", "X", "what each player has behind; with --preflop, the depth of the table"},
      {"preflop", "LINE", "take the ranges, the pot and the stack from 'alphapo ranges LINE'"},
      {"seats", "N", "with --preflop, the seats of the table (default: 6)"},
      {"flop-bets", "SIZES", "such as 33%,75%,allin, or 33%/75% for each player its own", to_string(usual.flop_bets)},
      {"turn-bets", "SIZES", "the same for the turn", to_string(usual.turn_bets)},
      {"river-bets", "SIZES", "and for the river", to_string(usual.river_bets)},
      {"raises", "SIZES", "on every street", to_string(usual.raises)},
      {"turn-leads", "SIZES", "the first player's opening bet after it has called the flop"},
      {"river-leads", "SIZES", "and after it has called the turn"},
      {"cap", "N", "the most bets and raises on one street (default: no cap; with --preflop, 3)"},
      {"allin-below", "P%",
       "a bet that would leave less of the pot behind is all-in (default: 0%; with --preflop, 20%)"},
      {"rake", "P%", "the house's share of the matched pot", "0%"},
      {"rake-cap", "N", "the most that it takes"}};
}

std::vector<Option> spot_options() {
  const std::vector<Option> others{
      {.name = "lock",
       .value = "LOCK",
       .help = "fix a decision, as in 'bet:100 = call with top pair'",
       .repeats = true},
      {"accuracy", "P%", "stop when a best response gains no more of the pot", "0.5%"},
      {"iterations", "N", "stop after this many at the latest", std::to_string(SpotSettings().max_iterations)},
      {"memory", "", "only say how much memory it would need"},
      {"line", "MOVES", "show the decision that these moves and cards lead to; * stands for every card"}};
  return spot_tree_options() + others;
}

SpotQuestion read_spot_question(const Form& form, const std::optional<SizedStrategy>& solved) {
  form.exclude("memory", "line");
  return {.spot = read_spot(form, solved),
          .settings = read_spot_settings(form),
          .line = read_spot_line(form),
          .only_memory = form.flag("memory")};
}

std::string read_spot_line(const Form& form) { return form.has("line") ? form.text("line") : ""; }

SpotAnswer answer_to(const SpotQuestion& question, const Execution& execution) {
  if (!question.line.empty()) check_spot_line(question.spot, question.line);
  return answer_of(solve_spot(question.spot, question.settings, execution), question.settings);
}

SpotAnswer answer_of(const SpotSolution& solution, const SpotSettings& settings) {
  return {.solution = solution, .stopped = solution.exploitability() > settings.accuracy * solution.spot().pot};
}

SpotView view_of(const SpotSolution& solution, const std::string& line, const Execution& execution) {
  if (const std::size_t star = line.find('*'); star != std::string::npos)
    return {solution.at(line.substr(0, star), execution), solution.runouts(line, execution)};
  SpotView view{solution.at(line, execution)};
  // A street that was not kept would have to be solved for every card, so that waits for a *.
  if (view.node.kind == SpotNode::Kind::deal && view.node.board.size() < solution.kept_board_size())
    view.runouts = solution.runouts(line + " *", execution);
  return view;
}

double bytes_to_solve(const SpotQuestion& question, const Execution& execution) {
  return std::ceil(memory_to_solve(question.spot, question.settings, execution));
}

}  // namespace alphapo::app
