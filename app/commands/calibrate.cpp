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

TextTable calibration_table(const Calibration& result) {
  TextTable table{{"stated chance", "decisions", "mean stated", "observed"}};
  for (int tenth = 0; tenth < std::ssize(result.bins); ++tenth) {
    const CalibrationBin& bin = result.bins[tenth];
    table.add({fmt::format("{}-{}%", 10 * tenth, 10 * (tenth + 1)), with_commas(bin.decisions),
               percent(bin.predicted, 1), percent_with_interval(bin.observed, 1)});
  }
  return table;
}

Chart calibration_chart(const std::string& bot, const Calibration& result) {
  Series curve{bot, {}, true};
  for (const CalibrationBin& bin : result.bins)
    curve.points.push_back({bin.predicted, bin.observed.mean, bin.observed.ci95});
  const Series perfect{"perfect", {{0, 0}, {1, 1}}, false, true};
  return line_chart({"stated chance of winning", 0, 1}, {"share of showdowns won", 0, 1}, {curve, perfect});
}

Document describe_calibration(const std::string& bot, const std::string& opponent, const Calibration& result) {
  Document document;
  document.heading(fmt::format("The beliefs of {} about {}: {} hands", bot, opponent, with_commas(result.hands)));
  document.paragraph(
      fmt::format("Log loss on the opponent's true hand: {} nats, against {} with no model. The gain is {}.",
                  fixed(result.log_loss, 3), fixed(result.prior_log_loss, 3), with_interval(result.gain, 3)));
  document.table(calibration_table(result));
  document.chart("calibration", "Calibration, with the 95% band", calibration_chart(bot, result));
  return document;
}

Json calibration_json(const Calibration& result) {
  Json json;
  json["hands"] = result.hands;
  json["decisions"] = result.decisions;
  json["log_loss"] = result.log_loss;
  json["prior_log_loss"] = result.prior_log_loss;
  json["ci95"] = result.gain.ci95;
  for (int tenth = 0; tenth < std::ssize(result.bins); ++tenth) {
    const CalibrationBin& bin = result.bins[tenth];
    Json& entry = json["bins"].emplace_back();
    entry["low"] = tenth / 10.0;
    entry["high"] = (tenth + 1) / 10.0;
    entry["count"] = bin.decisions;
    entry["predicted"] = bin.predicted;
    entry["observed"] = bin.observed.mean;
    entry["ci95"] = bin.observed.ci95;
  }
  return json;
}

void run_calibrate_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const MatchSettings settings{.rules = context.rules,
                               .hands = arguments.integer("hands", 1, max_count),
                               .duplicate = false,
                               .seed = seed_of(arguments)};

  const Calibration result = run_calibration(players[0], players[1], settings, interruptible_execution_of(arguments));

  if (result.hands == 0) throw Error(result.failure.value_or("interrupted"));
  output.finish(describe_calibration(players[0].name, players[1].name, result), calibration_json(result));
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
