#include "alphapo/app/report/spot_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Kind = SpotNode::Kind;

constexpr std::array<std::string_view, seat_count> player_names{"first", "second"};
constexpr std::array<std::string_view, 4> kind_names{"decision", "deal", "fold", "showdown"};
/// A hand that gets to a node with less than this share of the likeliest hand's weight is left out of the grids.
constexpr double least_shown = 0.001;

void describe_decision(Document& document, const SpotNode& node) {
  if (std::isnan(node.actions[0].frequency))
    return document.paragraph(
        "No pair of hands gets here: the solution never plays this way, or a range needs one of these cards.");

  std::vector<std::string> words;
  for (const SpotAction& action : node.actions) words.push_back(action.word);
  std::vector<MoveGrid> moves = move_grids(words);
  TextTable table{{"key", "move", "frequency"}};
  for (std::size_t i = 0; i < moves.size(); ++i)
    table.add({moves[i].letter, moves[i].word, percent(node.actions[i].frequency, 1)});
  document.table(table);

  const double largest = std::ranges::max(node.hands, {}, &SpotHand::weight).weight;
  HandGrid equity;
  HandGrid ev;
  for (const SpotHand& hand : node.hands) {
    if (hand.weight < least_shown * largest) continue;
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i].shares.add(hand.cards, hand.share, hand.strategy[i]);
    equity.add(hand.cards, hand.share, hand.equity);
    ev.add(hand.cards, hand.share, hand.ev);
  }
  add_strategy_grid(document, moves);
  add_grid(document, equity, {"equity", "Equity, in percent", "equity", 100, 0.5});
  add_grid(document, ev, {"ev", "EV, in chips from here on", "ev"});
  document.paragraph("Suited hands are above the diagonal. A cell is the mean over its hands that get here.");
}

Json node_json(const SpotNode& node) {
  Json json;
  json["kind"] = kind_names[static_cast<int>(node.kind)];
  json["line"] = node.line;
  json["board"] = cards_json(node.board.cards());
  json["pot"] = node.pot;
  json["stacks"] = node.stacks;
  json["player"] = node.kind == Kind::decision ? Json(node.player) : Json();
  json["cards"] = cards_json(node.cards);
  return json;
}

Json spot_action_json(const SpotAction& action) {
  Json json;
  json["action"] = action.name;
  json["to"] = action.to;
  json["frequency"] = action.frequency;
  json["word"] = action.word;
  return json;
}

Json spot_hand_json(const SpotHand& hand) {
  Json json;
  json["hand"] = to_string(hand.cards);
  json["weight"] = hand.weight;
  json["share"] = hand.share;
  json["equity"] = hand.equity;
  json["ev"] = hand.ev;
  json["strategy"] = hand.strategy;
  json["action_evs"] = hand.action_evs;
  return json;
}

}  // namespace

Document describe_spot(const SpotSolution& solution, const SpotNode& node) {
  const Spot& spot = solution.spot();
  Document document;
  document.heading(fmt::format("{}, with a pot of {} and stacks of {}", to_string(spot.board.cards()),
                               with_commas(spot.pot), with_commas(spot.stack)));
  TextTable players{{"player", "combos", "equity", "EV"}};
  for (int seat = 0; seat < seat_count; ++seat) {
    players.add({std::string(player_names[seat]), with_commas(spot.ranges[seat].without(spot.board.set()).combos()),
                 percent(solution.equity()[seat]), fixed(solution.ev()[seat], 2)});
  }
  document.table(players);
  document.paragraph(fmt::format("After {} iterations, a best response would gain {:.3g} chips, or {:.3g}% of the pot.",
                                 with_commas(solution.iterations()), solution.exploitability(),
                                 100 * solution.exploitability() / spot.pot));
  for (const std::string& lock : spot.locks) document.paragraph("Locked: " + lock);

  const std::string where = node.line.empty() ? "At the start" : "After " + join(node.line, " ");
  if (node.kind == Kind::decision) {
    document.heading(fmt::format("{}, the {} player acts, with {} in the pot", where, player_names[node.player],
                                 with_commas(node.pot)));
    describe_decision(document, node);
  } else if (node.kind == Kind::deal) {
    document.paragraph(
        fmt::format("{}, a card comes. Add one to the line, such as {}.", where, to_string(node.cards[0])));
  } else {
    document.paragraph(fmt::format("{}, the hand ends in a {}.", where, kind_names[static_cast<int>(node.kind)]));
  }
  return document;
}

Json spot_json(const SpotSolution& solution, const SpotNode& node) {
  Json json;
  json["ev"] = solution.ev();
  json["equity"] = solution.equity();
  json["exploitability"] = solution.exploitability();
  json["iterations"] = solution.iterations();
  json["pot"] = solution.spot().pot;
  json["node"] = node_json(node);
  json["actions"] = Json::array();
  for (const SpotAction& action : node.actions) json["actions"].push_back(spot_action_json(action));
  json["hands"] = Json::array();
  for (const SpotHand& hand : node.hands) json["hands"].push_back(spot_hand_json(hand));
  return json;
}

Json spot_json(const SpotAnswer& answer, const SpotNode& node) {
  Json json = spot_json(answer.solution, node);
  json["stopped"] = answer.stopped;
  json["notes"] = notes_on_sizes(answer.solution.spot());
  return json;
}

std::string spot_csv(const SpotNode& node) {
  std::vector<std::string> header{"hand", "weight", "equity", "ev"};
  for (const SpotAction& action : node.actions) header.push_back(action.word);
  for (const SpotAction& action : node.actions) header.push_back("ev " + action.word);
  std::string text = csv_line(header);
  for (const SpotHand& hand : node.hands) {
    std::vector cells{to_string(hand.cards), csv_number(hand.weight), csv_number(hand.equity), csv_number(hand.ev)};
    for (const double share : hand.strategy) cells.push_back(csv_number(share));
    for (const double ev : hand.action_evs) cells.push_back(csv_number(ev));
    text += csv_line(cells);
  }
  return text;
}

Document describe_spot_memory(double bytes) {
  const std::int64_t megabytes = std::llround(std::ceil(bytes / 1e6));
  Document document;
  document.paragraph(fmt::format("Solving this spot needs up to {} MB of memory.", with_commas(megabytes)));
  return document;
}

Json spot_memory_json(const Spot& spot, double bytes) {
  Json json;
  json["bytes"] = bytes;
  json["notes"] = notes_on_sizes(spot);
  return json;
}

}  // namespace alphapo::app
