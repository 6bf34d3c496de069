#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t longest_shown_range = 50;

/// Adds the equity of each hand of the first range, from the highest cards down.
void add_hands(const EquityQuery& query, const Execution& execution, Document& document, Json& json) {
  const HandEquities equities = equity_by_hand(query.ranges[0], query.ranges[1], query.board, query.dead, execution);
  const Range against = query.ranges[1].without(query.board | query.dead);
  HandGrid grid;
  for (int hole = hole_count - 1; hole >= 0; --hole) {
    if (std::isnan(equities[hole])) continue;
    const CardSet hand = all_holes[hole].cards();
    grid.add(hand, query.ranges[0].weights[hole] * against.without(hand).total(), equities[hole]);
    json["hands"].push_back({{"hand", to_string(hand)}, {"equity", equities[hole]}});
  }
  add_grid(document, grid, {"equity", "Equity of the first range's hands, in percent", "equity", 100, 0.5});
  document.paragraph("Suited hands are above the diagonal. A cell is the mean over its hands; --json lists each one.");
}

void run_equity_command(const Arguments& arguments) {
  const Output output(arguments);
  arguments.exclude("by-hand", "samples");
  if (arguments.has("by-hand") && arguments.operands().size() != 2) throw UsageError("--by-hand takes two ranges");
  EquityQuery query{.board = cards_of(arguments, "board"),
                    .dead = cards_of(arguments, "dead"),
                    .method = equity_method_of(arguments),
                    .seed = seed_of(arguments)};
  if (arguments.has("samples")) query.samples = arguments.integer("samples", 1, max_count);
  if (arguments.has("by-hand")) query.method = EquityMethod::exact;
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
  Json json = equity_json(result);
  if (arguments.has("by-hand")) add_hands(query, execution_of(arguments), document, json);
  output.finish(document, json);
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
          .options = std::vector<Option>{board_option(),
                                         {"dead", "CARDS", "cards that are out of play"},
                                         {"by-hand", "", "of two ranges: also each hand of the first, exactly"}} +
                     equity_method_options() + report_options({"equity"}) +
                     std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "AhKh 'QQ+,AKs' --board Qh7h2c",
          .run = run_equity_command};
}

}  // namespace alphapo::app
