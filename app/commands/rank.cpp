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

struct RankedHand {
  std::string cards;  ///< in the order given
  std::string best_five;
  HandValue value;
  bool wins = false;  ///< alone or in a split
};

std::vector<RankedHand> rank_hands(const std::vector<std::string>& texts, CardSet board) {
  std::vector<RankedHand> hands;
  std::vector<CardSet> holdings{board};
  for (const std::string& text : texts) {
    // Around one board, the hands come from one deck. Whole hands are only compared, and may share cards.
    if (board.empty()) holdings.clear();
    holdings.push_back(parse_card_set(text));
    require_disjoint(holdings);
    const CardSet all = holdings.back() | board;
    const std::string best = to_string(best_five(all));
    hands.push_back({to_string(parse_cards(text)), best, evaluate(all)});
  }
  const HandValue top = std::ranges::max(hands, {}, &RankedHand::value).value;
  for (RankedHand& hand : hands) hand.wins = hand.value == top;
  return hands;
}

std::string shark_hex(HandValue value) { return fmt::format("0x{:08X}", shark_value(value)); }

Document describe_ranks(const std::vector<RankedHand>& hands) {
  const bool split = std::ranges::count(hands, true, &RankedHand::wins) > 1;
  TextTable table{{"hand", "best five", "rank", "value", "", ""}};
  for (const RankedHand& hand : hands) {
    table.add(
        {hand.cards, hand.best_five, with_commas(hand_rank(hand.value)), shark_hex(hand.value), describe(hand.value)});
    if (hand.wins && hands.size() > 1) table.rows.back().emplace_back(split ? "splits" : "wins");
  }
  Document document;
  document.table(table);
  return document;
}

Json ranks_json(const std::vector<RankedHand>& hands) {
  Json json;
  for (const RankedHand& hand : hands) {
    Json& entry = json["hands"].emplace_back();
    entry["class"] = class_keys[index_of(hand.value.hand_class())];
    entry["description"] = describe(hand.value);
    entry["value"] = shark_value(hand.value);
    entry["value_hex"] = shark_hex(hand.value);
    entry["rank"] = hand_rank(hand.value);
    entry["best"] = hand.best_five;
  }
  for (std::size_t place = 0; place < hands.size(); ++place) {
    if (hands[place].wins) json["winners"].push_back(place);
  }
  return json;
}

void run_rank_command(const Arguments& arguments) {
  const std::vector<RankedHand> hands = rank_hands(arguments.operands(), cards_of(arguments, "board"));
  Output(arguments).finish(describe_ranks(hands), ranks_json(hands));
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
