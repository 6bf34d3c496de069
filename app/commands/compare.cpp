#include "alphapo/eval/compare.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/measuring_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/measuring_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/games.h"

namespace alphapo::app {
namespace {

constexpr std::size_t compared = 2;
constexpr std::size_t most_opponents = 100;

/// `--against` takes one word, so the opponents after it arrive as further operands.
std::vector<std::string> opponents_of(const Arguments& arguments) {
  std::vector<std::string> opponents = arguments.texts("against");
  if (opponents.empty()) throw UsageError("compare needs --against BOT, the opponents that both bots play");
  opponents.insert(opponents.end(), arguments.operands().begin() + compared, arguments.operands().end());
  return opponents;
}

/// Heads-up, each opponent has a table of its own. Otherwise they sit together, and copies of the last fill the table.
std::vector<std::vector<Player>> tables_of(std::vector<Player> opponents, const Rules& rules) {
  std::vector<std::vector<Player>> tables;
  if (rules.seats() == seat_count) {
    for (Player& opponent : opponents) tables.push_back({std::move(opponent)});
    return tables;
  }
  if (std::ssize(opponents) >= rules.seats())
    throw UsageError(fmt::format("a table of {} seats has no room for {} opponents", rules.seats(), opponents.size()));
  const Player last = opponents.back();
  opponents.resize(rules.seats() - 1, last);
  return {opponents};
}

Json json_of(const std::vector<Player>& players, const std::vector<std::string>& opponents,
             const MatchSettings& settings, const Comparison& result) {
  Json json;
  json["bots"] = names_of(players);
  json["against"] = opponents;
  json["game"] = settings.rules.name;
  json["seats"] = settings.rules.seats();
  json["hands"] = result.hands;
  json["difference"] = result.difference.mean;
  json["ci95"] = result.difference.ci95;
  json["significant"] = result.difference.significant();
  json["ci95_unpaired"] = result.ci95_unpaired;
  json["stopped"] = result.stopped;
  json["failure"] = result.failure ? Json(*result.failure) : Json();
  for (std::size_t p = 0; p < compared; ++p) json["standings"].push_back(standing_json(players[p].name, result.mbb[p]));
  if (result.adjusted) json["adjusted"] = adjusted_json(*result.adjusted, "difference");
  return json;
}

Document document_of(const std::vector<Player>& players, const std::vector<std::string>& opponents,
                     const MatchSettings& settings, const Comparison& result) {
  Document document;
  const int seats = settings.rules.seats();
  const std::string seating = seats > seat_count     ? fmt::format(" at a table of {}", seats)
                              : opponents.size() > 1 ? " in turn"
                                                     : "";
  document.heading(fmt::format("{} and {}: {} hands of {} each, against {}{}", players[0].name, players[1].name,
                               with_commas(result.hands), settings.rules.name, join(opponents, ", "), seating));
  std::vector<NamedEstimate> rows{
      {players[0].name, result.mbb[0]}, {players[1].name, result.mbb[1]}, {"difference", result.difference}};
  if (result.adjusted) rows.push_back({"adjusted difference", result.adjusted->mbb});
  TextTable table{{"", "mbb a hand, with the 95% interval"}};
  for (const NamedEstimate& row : rows) table.add({row.name, with_interval(row.estimate, 1)});
  document.table(table);

  const Estimate& difference = rows.back().estimate;
  std::string text = "The difference is not significant.";
  if (difference.significant())
    text = fmt::format("The difference is significant: {} wins more.", players[difference.mean > 0 ? 0 : 1].name);
  text += fmt::format(" Two separate matches would have given it an interval of ± {}.", fixed(result.ci95_unpaired, 1));
  if (result.adjusted) text += " " + worth_sentence(*result.adjusted);
  document.paragraph(text);
  if (settings.until) document.paragraph(stopping_sentences(*settings.until, result.stopped));
  document.chart("comparison", "Winnings and their difference, with 95% intervals",
                 interval_chart({"mbb a hand"}, rows));
  return document;
}

void run_compare_command(const Arguments& arguments) {
  const Output output(arguments);
  const std::vector<std::string> opponents = opponents_of(arguments);
  const bool one_table = has_any_seats(to_lower(arguments.text("game")));
  const BotContext context = context_of(arguments, one_table ? static_cast<int>(opponents.size()) + 1 : seat_count);
  const std::vector<Player> players =
      players_of(arguments, {arguments.operands()[0], arguments.operands()[1]}, context);
  const auto tables = tables_of(players_of(arguments, opponents, context), context.rules);
  const MatchSettings settings{.rules = context.rules,
                               .hands = arguments.integer("hands", 1, max_count),
                               .seed = seed_of(arguments),
                               .reduction = reduction_of(arguments),
                               .until = stop_rule_of(arguments)};

  const Comparison result = compare(players[0], players[1], tables, settings, interruptible_execution_of(arguments));

  if (result.hands > 0)
    output.finish(document_of(players, opponents, settings, result), json_of(players, opponents, settings, result));
  fail_if_cut_short(result.failure, result.hands);
}

}  // namespace

Command compare_command() {
  Option against = bot_option("against", "the opponents, one after another");
  against.value = "BOT...";
  against.repeats = true;
  return {
      .name = "compare",
      .summary = "play two bots on the same deals against the same opponents, and give the difference",
      .operands = "BOT BOT",
      .min_operands = compared,
      .max_operands = compared + most_opponents,
      .operand_role = Role::bot,
      .details =
          "Name the two bots first. Several opponents sit at one table, as in a match. With --seats 2, or in a game\n"
          "for two, they are played in turn instead.",
      .options = std::vector<Option>{against,
                                     {"hands", "N", "hands for each of the two; with --until, the most", "100000"},
                                     reduce_option(),
                                     until_option()} +
                 table_options() + playing_options("limit") + report_options({"comparison"}),
      .example = "alphapo:profile=tuned alphapo --against shark --until significant",
      .run = run_compare_command};
}

}  // namespace alphapo::app
