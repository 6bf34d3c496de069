#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/equity_question.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t longest_shown_range = 50;

void describe_each_hand(Document& document, const std::vector<EquityOfHand>& hands) {
  HandGrid grid;
  for (const EquityOfHand& hand : hands) grid.add(hand.cards, hand.weight, hand.equity);
  add_grid(document, grid, {"equity", "Equity of the first range's hands, in percent", "equity", 100, 0.5});
  document.paragraph("Suited hands are above the diagonal. A cell is the mean over its hands; --json lists each one.");
}

Document describe_equity(const std::vector<std::string>& ranges, const EquityAnswer& answer) {
  const EquityResult& result = answer.result;
  TextTable table{{"range", "combos", "equity", result.exact ? "" : "standard error", "win", "tie"}};
  for (std::size_t p = 0; p < result.players.size(); ++p) {
    const PlayerEquity& player = result.players[p];
    table.add({shortened(ranges[p], longest_shown_range), with_commas(player.combos), percent(player.equity, 4),
               result.exact ? "" : percent(player.standard_error, 4), percent(player.win, 4), percent(player.tie, 4)});
  }
  Document document;
  document.table(table);
  document.paragraph(result.exact ? "Exact, over every deal."
                                  : fmt::format("Sampled, over {} deals.", with_commas(result.samples)));
  if (!answer.hands.empty()) describe_each_hand(document, answer.hands);
  return document;
}

void run_equity_command(const Arguments& arguments) {
  const Output output(arguments);
  const EquityQuestion question = read_equity_question(CommandLineForm(arguments));
  const EquityAnswer answer = answer_to(question, execution_of(arguments));
  output.finish(describe_equity(arguments.operands(), answer), equity_json(answer));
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
          .options = equity_options() + report_options({"equity"}) +
                     std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "AhKh 'QQ+,AKs' --board Qh7h2c",
          .run = run_equity_command};
}

}  // namespace alphapo::app
