#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/output_path.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/match_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/file.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const PlayerNames names{players[0].name, players[1].name};
  MatchSettings settings{context.rules, arguments.integer("hands", 1, max_count), !arguments.has("no-duplicate"),
                         arguments.has("sessions") ? static_cast<int>(arguments.integer("sessions", 1, 100'000)) : 1,
                         seed_of(arguments)};
  std::optional<HandHistoryWriter> log;
  if (const std::string path = output_path(arguments, "log"); !path.empty()) {
    if (file_extension(path) == ".phh" && (settings.hands > 1 || settings.duplicate))
      throw UsageError("a .phh file holds one hand; use .phhs");
    log.emplace(path, context.rules);
    settings.on_hand = [&](const HandRecord& hand, int seat) { log->write(hand, {names[seat], names[1 - seat]}); };
  }
  const Execution execution = interruptible_execution_of(arguments);

  const MatchResult result = play_match(players[0], players[1], settings, execution);

  if (result.hands > 0) {
    Document document;
    Json json;
    describe_match(document, json, names, settings, result);
    if (arguments.has("sessions")) describe_sessions(document, json, context.rules, result);
    output.finish(document, json, [&] {
      if (log) log->finish();
    });
  }
  if (result.failure)
    fail("{}. The match ended there, and its {} finished hands are kept.", *result.failure, with_commas(result.hands));
}

}  // namespace

Command match_command() {
  return {
      .name = "match",
      .summary = "play two bots against each other, with a 95% interval",
      .operands = "BOT BOT",
      .min_operands = 2,
      .max_operands = 2,
      .details = "Each deal is played from both seats. Ctrl-C reports the hands so far. 'alphapo bots' lists the bots.",
      .options = std::vector<Option>{{"hands", "N", "hands in all, two to a duplicate deal", "100000"},
                                     {"sessions", "N", "also report the hands as this many equal sessions"},
                                     {"no-duplicate", "", "play each deal once"},
                                     {"log", "FILE", "write the hands, as an ACPC .log or as .phhs"}} +
                 playing_options("limit") + report_options(),
      .example = "alphapo:risk=0.9 random --hands 200000 --log hands.phhs",
      .run = run};
}

}  // namespace alphapo::app
