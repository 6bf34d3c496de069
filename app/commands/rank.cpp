#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo::app {
namespace {

void run_rank_command(const Arguments& arguments) {
  const CardSet board = cards_of(arguments, "board");
  std::vector<CardSet> holdings{board};
  std::vector<HandValue> values;
  TextTable table{{"hand", "best five", "rank", "value", "", ""}};
  Json json;
  for (const std::string& text : arguments.operands()) {
    // Around one board, the hands come from one deck. Whole hands are only compared, and may share cards.
    if (board.empty()) holdings.clear();
    holdings.push_back(parse_card_set(text));
    require_disjoint(holdings);
    const std::string best = to_string(best_five(holdings.back() | board));
    const HandValue value = values.emplace_back(evaluate(holdings.back() | board));
    const std::string hex = fmt::format("0x{:08X}", shark_value(value));
    table.add({to_string(parse_cards(text)), best, with_commas(hand_rank(value)), hex, describe(value)});
    json["hands"].push_back({{"class", class_keys[index_of(value.hand_class())]},
                             {"description", describe(value)},
                             {"value", shark_value(value)},
                             {"value_hex", hex},
                             {"rank", hand_rank(value)},
                             {"best", best}});
  }
  const HandValue top = std::ranges::max(values);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != top) continue;
    json["winners"].push_back(i);
    if (values.size() > 1) table.rows[i].emplace_back(std::ranges::count(values, top) > 1 ? "splits" : "wins");
  }
  Document document;
  document.table(table);
  Output(arguments).finish(document, json);
}

}  // namespace

Command rank_command() {
  return {.name = "rank",
          .summary = "name and rank hands, and say which wins",
          .operands = "HAND...",
          .min_operands = 1,
          .max_operands = any_number,
          .details = "Each hand, together with the board, has five to seven cards. Rank 1 is the best of 7,462.",
          .options = {board_option(), json_option()},
          .example = "AsKd QhQc --board Kh4s4d9c2h",
          .run = run_rank_command};
}

}  // namespace alphapo::app
