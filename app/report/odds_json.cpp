#include "alphapo/app/report/odds_json.h"

#include "alphapo/base/statistics.h"

namespace alphapo::app {

Json equity_json(const EquityResult& result) {
  Json json{{"exact", result.exact}, {"samples", result.samples}};
  for (const PlayerEquity& player : result.players) {
    json["players"].push_back({{"equity", player.equity},
                               {"win", player.win},
                               {"tie", player.tie},
                               {"combos", player.combos},
                               {"standard_error", player.standard_error},
                               {"ci95", normal_z95 * player.standard_error}});
  }
  return json;
}

Json odds_json(const Odds& result, const std::optional<Price>& price) {
  std::vector<Card> outs;
  ByClass<int> by_class{};
  for (const Out& out : result.outs) {
    outs.push_back(out.card);
    ++by_class[index_of(out.makes)];
  }
  return {{"strength", result.strength.equity},
          {"win", result.strength.win},
          {"tie", result.strength.tie},
          {"exact", result.exact},
          {"standard_error", result.strength.standard_error},
          {"ci95", normal_z95 * result.strength.standard_error},
          {"classes", result.classes},
          {"outs", outs.size()},
          {"unseen", result.unseen},
          {"out_cards", cards_json(outs)},
          {"outs_by_class", by_class},
          {"break_even", price ? Json(break_even(price->pot, price->to_call)) : Json()},
          {"call_ev", price ? Json(call_value(result.strength.equity, price->pot, price->to_call)) : Json()}};
}

Json cards_json(std::span<const Card> cards) {
  Json list = Json::array();
  for (const Card card : cards) list.push_back(to_string(card));
  return list;
}

}  // namespace alphapo::app
