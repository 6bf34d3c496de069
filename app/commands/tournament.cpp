#include "alphapo/eval/tournament.h"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/cross_table.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

std::vector<std::string> named(const std::vector<int>& players, const std::vector<std::string>& names) {
  std::vector<std::string> found;
  for (const int player : players) found.push_back(names[player]);
  return found;
}

Json pairs_json(const Pairs& pairs, const std::vector<std::string>& names) {
  Json json = Json::array();
  for (const auto& [higher, lower] : pairs) json.push_back(named({higher, lower}, names));
  return json;
}

/// For each place of a ranking, the other places that it cannot be told from.
std::vector<std::string> close_places(const std::vector<int>& ranking, const Pairs& too_close) {
  std::vector<std::size_t> place_of(ranking.size());
  for (std::size_t place = 0; place < ranking.size(); ++place) place_of[ranking[place]] = place;
  std::vector<std::set<std::size_t>> others(ranking.size());
  for (const auto& [higher, lower] : too_close) {
    others[place_of[higher]].insert(place_of[lower] + 1);
    others[place_of[lower]].insert(place_of[higher] + 1);
  }
  std::vector<std::string> texts;
  for (const std::set<std::size_t>& places : others) texts.push_back(fmt::format("{}", fmt::join(places, ", ")));
  return texts;
}

void describe_rankings(Document& document, const std::vector<std::string>& names, const TournamentResult& result) {
  const std::vector<std::string> close = close_places(result.ranking, result.too_close);
  const std::vector<std::string> runoff_close = close_places(result.runoff_ranking, result.runoff_too_close);
  TextTable table{{"place", "by total", "mean mbb a hand", "too close to", "by run-off", "too close to"}};
  for (std::size_t place = 0; place < names.size(); ++place) {
    const int player = result.ranking[place];
    table.add({std::to_string(place + 1), names[player], signed_fixed(result.mean_mbb[player], 0), close[place],
               names[result.runoff_ranking[place]], runoff_close[place]});
  }
  document.table(table);
  document.paragraph(
      "The total rewards winning much from the weak. The run-off rewards beating the strong: it drops whoever wins "
      "least from those who are left, again and again. 'Too close to' lists the places that the 95% intervals cannot "
      "tell from this one.");
}

void run_tournament_command(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const std::vector<Player> players = players_of(arguments, arguments.operands(), context);
  const int seats = context.rules.seats();
  const MatchSettings settings{.rules = context.rules,
                               .hands = (arguments.integer("hands", 1, max_count) + seats - 1) / seats * seats,
                               .seed = seed_of(arguments)};
  Execution execution = interruptible_execution_of(arguments);
  const ClusterMembership membership(arguments.host());
  execution.cluster = membership.cluster();

  const TournamentResult result = run_tournament(players, settings, execution);

  if (!execution.cluster.leads()) return;
  for (const std::string& failure : result.failures) warn(arguments, failure);
  if (result.is_empty()) fail("no match finished a deal");
  std::vector<std::string> names(players.size());
  std::ranges::transform(players, names.begin(), &Player::name);
  Document document;
  document.heading(fmt::format("Tournament: {} duplicate hands of {} for each pair", with_commas(settings.hands),
                               context.rules.name));
  if (seats > seat_count)
    document.paragraph(fmt::format("Each row sits at a table with {} copies of each column.", seats - 1));
  describe_cross_table(document, names, result.mbb, "mbb a hand", 0);
  describe_rankings(document, names, result);
  if (!result.failures.empty())
    document.paragraph(
        "Some matches ended early, so their figures cover fewer hands, and the means may cover different opponents.");
  output.finish(document, {{"bots", names},
                           {"hands", settings.hands},
                           {"mbb_per_hand", matrix_json(result.mbb, &Estimate::mean)},
                           {"ci95", matrix_json(result.mbb, &Estimate::ci95)},
                           {"mean_mbb_per_hand", result.mean_mbb},
                           {"ranking", named(result.ranking, names)},
                           {"runoff_ranking", named(result.runoff_ranking, names)},
                           {"too_close", pairs_json(result.too_close, names)},
                           {"runoff_too_close", pairs_json(result.runoff_too_close, names)},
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
          .run = run_tournament_command};
}

}  // namespace alphapo::app
