#include "alphapo/app/report/odds_json.h"

#include "alphapo/base/statistics.h"

namespace alphapo::app {

Json equity_json(const EquityAnswer& answer) {
  Json json;
  json["exact"] = answer.result.exact;
  json["samples"] = answer.result.samples;
  for (const PlayerEquity& player : answer.result.players) {
    Json& entry = json["players"].emplace_back();
    entry["equity"] = player.equity;
    entry["win"] = player.win;
    entry["tie"] = player.tie;
    entry["combos"] = player.combos;
    entry["standard_error"] = player.standard_error;
    entry["ci95"] = normal_z95 * player.standard_error;
  }
  for (const EquityOfHand& hand : answer.hands) {
    Json& entry = json["hands"].emplace_back();
    entry["hand"] = to_string(hand.cards);
    entry["equity"] = hand.equity;
  }
  return json;
}

Json odds_json(const OddsAnswer& answer) {
  const Odds& result = answer.odds;
  std::vector<Card> outs;
  ByClass<int> outs_by_class{};
  for (const Out& out : result.outs) {
    outs.push_back(out.card);
    ++outs_by_class[index_of(out.makes)];
  }
  Json json;
  json["strength"] = result.strength.equity;
  json["win"] = result.strength.win;
  json["tie"] = result.strength.tie;
  json["exact"] = result.exact;
  json["standard_error"] = result.strength.standard_error;
  json["ci95"] = normal_z95 * result.strength.standard_error;
  json["classes"] = result.classes;
  json["outs"] = outs.size();
  json["unseen"] = result.unseen;
  json["out_cards"] = cards_json(outs);
  json["outs_by_class"] = outs_by_class;
  json["break_even"] = answer.call ? Json(answer.call->break_even) : Json();
  json["call_ev"] = answer.call ? Json(answer.call->value) : Json();
  return json;
}

Json cards_json(std::span<const Card> cards) {
  Json list = Json::array();
  for (const Card card : cards) list.push_back(to_string(card));
  return list;
}

}  // namespace alphapo::app
