#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/measuring_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/match_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {
namespace {

void run_match_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments, static_cast<int>(arguments.operands().size()));
  const int seats = context.rules.seats();
  const std::vector<Player> players = seated_players_of(arguments, seats, context);
  PlayerNames names;
  for (const Player& player : players) names.push_back(player.name);
  MatchSettings settings{context.rules, arguments.integer("hands", 1, max_count), !arguments.has("no-duplicate"),
                         arguments.has("sessions") ? static_cast<int>(arguments.integer("sessions", 1, 100'000)) : 1,
                         seed_of(arguments)};
  arguments.exclude("until", "sessions");
  settings.reduction = reduction_of(arguments);
  settings.until = stop_rule_of(arguments);
  if (const int least = settings.sessions * (settings.duplicate ? seats : 1);
      settings.sessions > 1 && least > settings.hands) {
    warn(arguments, fmt::format("note: --sessions {} needs a whole deal for each, so {} hands are played, not {}",
                                settings.sessions, with_commas(least), with_commas(settings.hands)));
  }
  std::optional<HandHistoryWriter> log;
  if (arguments.has("log")) {
    const std::string& path = arguments.text("log");
    if (file_extension(path) == ".phh" && (settings.hands > 1 || settings.duplicate))
      throw UsageError("a .phh file holds one hand; use .phhs");
    log.emplace(path, context.rules);
  }
  if (const Host& host = arguments.host(); log || host.on_hand) {
    settings.on_played_hand = [&, by_seat = names](const PlayedHand& hand, int first_seat) mutable {
      for (int player = 0; player < seats; ++player) by_seat[(first_seat + player) % seats] = names[player];
      if (log && !attempt_output(arguments, [&] { log->write(hand, by_seat); })) log.reset();
      if (host.on_hand) host.on_hand(hand, by_seat);
    };
  }
  const Execution execution = interruptible_execution_of(arguments);

  const MatchResult result = play_match(players, settings, execution);

  if (result.hands > 0) {
    Document document;
    Json json;
    describe_match(document, json, names, settings, result);
    if (arguments.has("sessions")) describe_sessions(document, json, context.rules, result);
    if (log) attempt_output(arguments, [&] { log->finish(); });
    output.finish(document, json);
  }
  fail_if_cut_short(result.failure, result.hands);
}

}  // namespace

Command match_command() {
  return {
      .name = "match",
      .summary = "seat two to nine bots at a table, and measure each with a 95% interval",
      .operands = "BOT BOT [BOT...]",
      .min_operands = 2,
      .max_operands = max_seats,
      .operand_role = Role::bot,
      .details =
          "Each deal is played once for each seat, with the bots moved round. With --seats, copies of the last bot\n"
          "fill the table. Ctrl-C reports the hands so far. 'alphapo bots' lists the bots.",
      .options = std::vector<Option>{{"hands", "N", "hands in all, rounded up to whole deals; with --until, the most",
                                      "100000"},
                                     {"sessions", "N", "also report the hands as this many equal sessions"},
                                     {"no-duplicate", "", "play each deal once"},
                                     reduce_option(),
                                     until_option(),
                                     output_option("log", "", "write the hands, as an ACPC .log or as .phhs")} +
                 table_options() + playing_options("limit") + report_options({"winnings"}),
      .example = "alphapo:risk=0.9 random --hands 200000 --log hands.phhs",
      .run = run_match_command};
}

}  // namespace alphapo::app
