#include "alphapo/app/report/spot_json.h"

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/holding.h"

namespace alphapo::app {
namespace {

/// It stays a whole number where the spot has no decimals.
Json amount_json(const Spot& spot, int chips) {
  return spot.chips_a_unit == 1 ? Json(chips) : Json(in_units(spot, chips));
}

std::vector<std::string> names_of_draws(CardSet hand, CardSet board) {
  std::vector<std::string> names;
  for (const Draw draw : draws_of(hand, board)) names.emplace_back(name_of(draw));
  return names;
}

Json node_json(const Spot& spot, const SpotNode& node) {
  Json json;
  json["kind"] = name_of(node.kind);
  json["line"] = node.line;
  json["board"] = cards_json(node.board.cards());
  json["pot"] = amount_json(spot, node.pot);
  json["stacks"] = {amount_json(spot, node.stacks[0]), amount_json(spot, node.stacks[1])};
  json["player"] = node.kind == SpotNode::Kind::decision ? Json(node.player) : Json();
  json["cards"] = cards_json(node.cards);
  return json;
}

Json spot_hand_json(const Spot& spot, const SpotHand& hand, CardSet board) {
  Json json;
  json["hand"] = to_string(hand.cards);
  json["weight"] = hand.weight;
  json["share"] = hand.share;
  json["equity"] = hand.equity;
  json["ev"] = in_units(spot, hand.ev);
  json["strategy"] = hand.strategy;
  for (const double ev : hand.action_evs) json["action_evs"].push_back(in_units(spot, ev));
  json["class"] = name_of(made_hand_of(hand.cards, board));
  json["draws"] = names_of_draws(hand.cards, board);
  return json;
}

Json spot_classes_json(const Spot& spot, const std::vector<SpotClass>& classes) {
  Json list = Json::array();
  for (const SpotClass& hands : classes) {
    Json& json = list.emplace_back();
    json["name"] = hands.name;
    json["share"] = hands.share;
    json["equity"] = hands.equity;
    json["ev"] = in_units(spot, hands.ev);
    json["strategy"] = hands.strategy;
  }
  return list;
}

Json runout_json(const Spot& spot, const SpotRunout& runout) {
  Json json;
  json["card"] = to_string(runout.card);
  json["player"] = runout.node.player;
  json["equity"] = runout.node.equity;
  json["ev"] = in_units(spot, runout.node.ev);
  json["actions"] = spot_actions_json(spot, runout.node.actions);
  return json;
}

std::string runouts_csv(const Spot& spot, const std::vector<SpotRunout>& runouts) {
  std::vector<std::string> header{"card", "equity", "ev"};
  for (const SpotAction& action : runouts[0].node.actions) header.push_back(action.word);
  std::string text = csv_line(header);
  for (const auto& [card, node] : runouts) {
    std::vector cells{to_string(card), csv_number(node.equity), csv_number(in_units(spot, node.ev))};
    for (const SpotAction& action : node.actions) cells.push_back(csv_number(action.frequency));
    text += csv_line(cells);
  }
  return text;
}

}  // namespace

Json spot_actions_json(const Spot& spot, const std::vector<SpotAction>& actions) {
  Json list = Json::array();
  for (const SpotAction& action : actions) {
    Json& json = list.emplace_back();
    json["action"] = action.name;
    json["to"] = amount_json(spot, action.to);
    json["frequency"] = action.frequency;
    json["word"] = action.word;
  }
  return list;
}

Json spot_json(const SpotSolution& solution, const SpotView& view) {
  const Spot& spot = solution.spot();
  const SpotNode& node = view.node;
  Json json;
  json["ev"] = {in_units(spot, solution.ev()[0]), in_units(spot, solution.ev()[1])};
  json["equity"] = solution.equity();
  json["exploitability"] = in_units(spot, solution.exploitability());
  json["iterations"] = solution.iterations();
  json["pot"] = amount_json(spot, spot.pot);
  json["stack"] = amount_json(spot, spot.stack);
  json["node"] = node_json(spot, node);
  json["actions"] = spot_actions_json(spot, node.actions);
  json["hands"] = Json::array();
  for (const SpotHand& hand : node.hands) json["hands"].push_back(spot_hand_json(spot, hand, node.board.set()));
  json["classes"] = spot_classes_json(spot, node.classes);
  json["draws"] = spot_classes_json(spot, node.draws);
  json["runouts"] = Json::array();
  for (const SpotRunout& runout : view.runouts) json["runouts"].push_back(runout_json(spot, runout));
  return json;
}

Json spot_json(const SpotAnswer& answer, const SpotView& view) {
  Json json = spot_json(answer.solution, view);
  json["stopped"] = answer.stopped;
  json["notes"] = notes_on_sizes(answer.solution.spot());
  return json;
}

Json spot_memory_json(const Spot& spot, double bytes) {
  Json json;
  json["bytes"] = bytes;
  json["notes"] = notes_on_sizes(spot);
  return json;
}

std::string spot_csv(const Spot& spot, const SpotView& view) {
  if (!view.runouts.empty()) return runouts_csv(spot, view.runouts);
  const SpotNode& node = view.node;
  std::vector<std::string> header{"hand", "weight", "equity", "ev"};
  for (const SpotAction& action : node.actions) header.push_back(action.word);
  for (const SpotAction& action : node.actions) header.push_back("ev " + action.word);
  header.insert(header.end(), {"class", "draws"});
  std::string text = csv_line(header);
  for (const SpotHand& hand : node.hands) {
    std::vector cells{to_string(hand.cards), csv_number(hand.weight), csv_number(hand.equity),
                      csv_number(in_units(spot, hand.ev))};
    for (const double share : hand.strategy) cells.push_back(csv_number(share));
    for (const double ev : hand.action_evs) cells.push_back(csv_number(in_units(spot, ev)));
    cells.emplace_back(name_of(made_hand_of(hand.cards, node.board.set())));
    cells.push_back(join(names_of_draws(hand.cards, node.board.set()), "|"));
    text += csv_line(cells);
  }
  return text;
}

}  // namespace alphapo::app
