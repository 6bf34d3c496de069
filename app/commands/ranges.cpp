#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/ranges_report.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

SizedStrategy ranges_strategy_of(const Arguments& arguments) {
  constexpr int usual_seats = 6;
  Arguments with_game = arguments;
  with_game.give("game", "no-limit");
  if (!arguments.has("strategy")) return SizedStrategy::builtin(rules_of(with_game, usual_seats));

  SizedStrategy strategy = SizedStrategy::load(arguments.text("strategy"));
  const Rules& solved = strategy.rules();
  const Rules asked = rules_of(with_game, solved.seats());
  const auto depth_of = [](const Rules& rules, int seat) { return 1.0 * rules.stack(seat) / rules.big_blind(); };
  bool agrees = asked.seats() == solved.seats();
  for (int seat = 0; seat < solved.seats() && (arguments.has("stack") || arguments.has("stacks")); ++seat)
    agrees = agrees && depth_of(asked, seat) == depth_of(solved, seat);
  if (arguments.has("ante")) agrees = agrees && asked.ante * solved.big_blind() == solved.ante * asked.big_blind();
  if (!agrees)
    fail("{} is for {}, and not for the table asked for", arguments.text("strategy"), describe_table(solved));
  return strategy;
}

void run_ranges(const Arguments& arguments) {
  const Output output(arguments);
  const SizedStrategy strategy = ranges_strategy_of(arguments);
  const PreflopPoint point = follow_preflop_line(strategy, join(arguments.operands(), " "));
  output.finish(describe_preflop_point(strategy, point), preflop_point_json(point));
}

}  // namespace

Command ranges_command() {
  return {
      .name = "ranges",
      .summary = "solved play before the flop, as charts and as ranges",
      .operands = "[LINE]",
      .max_operands = any_number,
      .details =
          "LINE reads 'BTN raise, BB call'. A seat that is passed over folds, and a position alone at the end, as in\n"
          "'CO' or 'BTN raise, BB', asks for that seat's decision. The default table has six seats and 100 big blinds.",
      .options = std::vector{input_option("strategy", "a file from 'alphapo solve', instead of a built-in one")} +
                 table_options() + std::vector{json_option()} + report_options(preflop_point_chart_names()),
      .example = "'BTN raise, BB' --stack 40 --report defence.html",
      .run = run_ranges};
}

}  // namespace alphapo::app
