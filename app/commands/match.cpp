#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/measuring_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/match_log.h"
#include "alphapo/app/report/match_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/session_report.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr int most_sessions = 100'000;

MatchSettings match_settings_of(const Arguments& arguments, const Rules& rules) {
  MatchSettings settings{
      .rules = rules, .hands = arguments.integer("hands", 1, max_count), .duplicate = !arguments.has("no-duplicate")};
  if (arguments.has("sessions")) settings.sessions = static_cast<int>(arguments.integer("sessions", 1, most_sessions));
  settings.seed = seed_of(arguments);
  arguments.exclude("until", "sessions");
  settings.reduction = reduction_of(arguments);
  settings.until = stop_rule_of(arguments);

  const int hands_a_deal = settings.duplicate ? rules.seats() : 1;
  const int least_hands = settings.sessions * hands_a_deal;
  if (settings.sessions > 1 && least_hands > settings.hands) {
    warn(arguments, fmt::format("note: --sessions {} needs a whole deal for each, so {} hands are played, not {}",
                                settings.sessions, with_commas(least_hands), with_commas(settings.hands)));
  }
  return settings;
}

void show_match(const Arguments& arguments, const Output& output, const PlayerNames& names,
                const MatchSettings& settings, const MatchResult& result) {
  Document document = describe_match(names, settings, result);
  Json json = match_json(names, settings, result);
  if (arguments.has("sessions")) {
    describe_sessions(document, settings.rules, result.sessions);
    json["sessions"] = sessions_json(settings.rules, result.sessions);
  }
  output.finish(document, json);
}

void run_match_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments, static_cast<int>(arguments.operands().size()));
  const std::vector<Player> players = seated_players_of(arguments, context.rules.seats(), context);
  const PlayerNames names = names_of(players);
  MatchSettings settings = match_settings_of(arguments, context.rules);
  MatchLog log(arguments, names, settings);
  if (log.is_wanted()) settings.on_played_hand = [&](const PlayedHand& hand, int seat) { log.add(hand, seat); };

  const MatchResult result = play_match(players, settings, interruptible_execution_of(arguments));

  if (result.hands > 0) {
    log.finish();
    show_match(arguments, output, names, settings, result);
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
      .max_operands = max_table_seats,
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
