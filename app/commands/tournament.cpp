#include "alphapo/eval/tournament.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/cross_table.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const int seats = context.rules.seats();
  const MatchSettings settings{.rules = context.rules,
                               .hands = (arguments.integer("hands", 1, max_count) + seats - 1) / seats * seats,
                               .seed = seed_of(arguments)};
  Execution execution = interruptible_execution_of(arguments);
  const ClusterMembership membership;
  execution.cluster = membership.cluster();

  const TournamentResult result = run_tournament(players, settings, execution);

  if (!execution.cluster.leads()) return;
  for (const std::string& failure : result.failures) warn(failure);
  if (result.is_empty()) fail("no match finished a deal");
  std::vector<std::string> names(players.size()), ranking;
  std::ranges::transform(players, names.begin(), &Player::name);
  TextTable standings{{"place", "bot", "mean mbb a hand"}};
  for (const int player : result.ranking) {
    ranking.push_back(names[player]);
    standings.add({std::to_string(ranking.size()), names[player], signed_fixed(result.mean_mbb[player], 0)});
  }
  Document document;
  document.heading(fmt::format("Tournament: {} duplicate hands of {} for each pair", with_commas(settings.hands),
                               context.rules.name));
  if (seats > seat_count)
    document.paragraph(fmt::format("Each row sits at a table with {} copies of each column.", seats - 1));
  describe_cross_table(document, names, result.mbb, "mbb a hand", 0);
  document.table(standings);
  if (!result.failures.empty())
    document.paragraph(
        "Some matches ended early, so their figures cover fewer hands, and the means may cover different opponents.");
  output.finish(document, {{"bots", names},
                           {"hands", settings.hands},
                           {"mbb_per_hand", matrix_json(result.mbb, &Estimate::mean)},
                           {"ci95", matrix_json(result.mbb, &Estimate::ci95)},
                           {"mean_mbb_per_hand", result.mean_mbb},
                           {"ranking", ranking},
                           {"hands_played", result.hands},
                           {"failures", result.failures}});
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
          .run = run};
}

}  // namespace alphapo::app
