#include <fmt/format.h>

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t longest_shown_range = 50;

void run(const Arguments& arguments) {
  EquityQuery query{.board = cards_of(arguments, "board"),
                    .dead = cards_of(arguments, "dead"),
                    .method = equity_method_of(arguments),
                    .seed = seed_of(arguments)};
  if (arguments.has("samples")) query.samples = arguments.integer("samples", 1, max_count);
  std::vector<std::string> notes;
  for (const std::string& text : arguments.operands()) query.ranges.push_back(parse_range(text, notes));
  for (const std::string& note : notes) warn(arguments, "note: " + note);

  const EquityResult result = equity(query, execution_of(arguments));

  TextTable table{{"range", "combos", "equity", result.exact ? "" : "standard error", "win", "tie"}};
  for (std::size_t p = 0; p < result.players.size(); ++p) {
    const PlayerEquity& player = result.players[p];
    table.add({shortened(arguments.operands()[p], longest_shown_range), with_commas(player.combos),
               percent(player.equity, 4), result.exact ? "" : percent(player.standard_error, 4), percent(player.win, 4),
               percent(player.tie, 4)});
  }
  Document document;
  document.table(table);
  document.paragraph(result.exact ? "Exact, over every deal."
                                  : fmt::format("Sampled, over {} deals.", with_commas(result.samples)));
  Output(arguments).finish(document, equity_json(result));
}

}  // namespace

Command equity_command() {
  return {.name = "equity",
          .summary = "the share of the pot that each hand or range wins",
          .operands = "RANGE RANGE...",
          .min_operands = 2,
          .max_operands = any_number,
          .details =
              "Two to nine ranges, of pieces such as AhKh, QQ, AK, AKs, AJo+, 77+, 99-22, A5s-A2s, T9s-65s, 15% and\n"
              "random. A weight follows a colon: AA,QQ:0.25. The answer is exact when that is quick.",
          .options = std::vector<Option>{board_option(), {"dead", "CARDS", "cards that are out of play"}} +
                     equity_method_options() + std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "AhKh 'QQ+,AKs' --board Qh7h2c",
          .run = run};
}

}  // namespace alphapo::app
