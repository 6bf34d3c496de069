#include "alphapo/eval/tournament.h"

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/tournament_report.h"
#include "alphapo/base/detail/fail.h"

namespace alphapo::app {
namespace {

MatchSettings tournament_settings_of(const Arguments& arguments, const Rules& rules) {
  const int hands_a_deal = rules.seats();
  const std::int64_t deals = (arguments.integer("hands", 1, max_count) + hands_a_deal - 1) / hands_a_deal;
  return {.rules = rules, .hands = deals * hands_a_deal, .seed = seed_of(arguments)};
}

void run_tournament_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const MatchSettings settings = tournament_settings_of(arguments, context.rules);
  Execution execution = interruptible_execution_of(arguments);
  const ClusterMembership membership(arguments.host());
  execution.cluster = membership.cluster();

  const TournamentResult result = run_tournament(players, settings, execution);

  if (!execution.cluster.leads()) return;
  for (const std::string& failure : result.failures) warn(arguments, failure);
  if (result.is_empty()) fail("no match finished a deal");
  const std::vector<std::string> names = names_of(players);
  output.finish(describe_tournament(names, settings, result), tournament_json(names, settings, result));
  if (!result.failures.empty()) fail("some matches ended early; their finished hands are kept");
}

}  // namespace

Command tournament_command() {
  return {.name = "tournament",
          .summary = "a duplicate match between every two bots, and the cross table",
          .operands = "BOT BOT...",
          .min_operands = 2,
          .max_operands = 200,
          .operand_role = Role::bot,
          .details = "With more than two seats, each bot meets a table full of copies of each other one.",
          .options = std::vector<Option>{{"hands", "N", "hands for each pair", "100000"}} + table_options() +
                     playing_options("limit") + report_options({"cross-table"}),
          .example = "alphapo call raise random --report table.html",
          .run = run_tournament_command};
}

}  // namespace alphapo::app
