#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/calibration.h"

namespace alphapo::app {
namespace {

void run_calibrate_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const MatchSettings settings{.rules = context.rules,
                               .hands = arguments.integer("hands", 1, max_count),
                               .duplicate = false,
                               .seed = seed_of(arguments)};
  const Execution execution = interruptible_execution_of(arguments);

  const Calibration result = run_calibration(players[0], players[1], settings, execution);

  if (result.hands == 0) throw Error(result.failure.value_or("interrupted"));
  Json json{{"hands", result.hands},
            {"decisions", result.decisions},
            {"log_loss", result.log_loss},
            {"prior_log_loss", result.prior_log_loss},
            {"ci95", result.gain.ci95}};
  TextTable table{{"stated chance", "decisions", "mean stated", "observed"}};
  Series curve{players[0].name, {}, true};
  for (int tenth = 0; const CalibrationBin& bin : result.bins) {
    table.add({fmt::format("{}-{}%", 10 * tenth, 10 * tenth + 10), with_commas(bin.decisions),
               percent(bin.predicted, 1), percent_with_interval(bin.observed, 1)});
    json["bins"].push_back({{"low", tenth / 10.0},
                            {"high", (tenth + 1) / 10.0},
                            {"count", bin.decisions},
                            {"predicted", bin.predicted},
                            {"observed", bin.observed.mean},
                            {"ci95", bin.observed.ci95}});
    curve.points.push_back({bin.predicted, bin.observed.mean, bin.observed.ci95});
    ++tenth;
  }
  Document document;
  document.heading(
      fmt::format("The beliefs of {} about {}: {} hands", players[0].name, players[1].name, with_commas(result.hands)));
  document.paragraph(
      fmt::format("Log loss on the opponent's true hand: {} nats, against {} with no model. The gain is {}.",
                  fixed(result.log_loss, 3), fixed(result.prior_log_loss, 3), with_interval(result.gain, 3)));
  document.table(table);
  document.chart("calibration", "Calibration, with the 95% band",
                 line_chart({"stated chance of winning", 0, 1}, {"share of showdowns won", 0, 1},
                            {curve, {"perfect", {{0, 0}, {1, 1}}, false, true}}));
  output.finish(document, json);
  if (result.failure) fail("{}; the figures cover the hands so far", *result.failure);
}

}  // namespace

Command calibrate_command() {
  return {.name = "calibrate",
          .summary = "measure a bot's beliefs against the truth",
          .operands = "BOT OPPONENT",
          .min_operands = 2,
          .max_operands = 2,
          .operand_role = Role::bot,
          .options = std::vector<Option>{{"hands", "N", "hands to play", "10000"}} + playing_options("limit") +
                     report_options({"calibration"}),
          .example = "beliefs shark --report beliefs.html",
          .run = run_calibrate_command};
}

}  // namespace alphapo::app
