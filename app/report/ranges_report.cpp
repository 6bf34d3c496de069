#include "alphapo/app/report/ranges_report.h"

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/poker/position.h"

namespace alphapo::app {
namespace {

std::vector<std::string> names_by_seat(std::string_view stem) {
  std::vector<std::string> names;
  names.reserve(max_table_seats);
  for (int seat = 0; seat < max_table_seats; ++seat) names.push_back(fmt::format("{}-{}", stem, seat));
  return names;
}

/// Those still in, in the order in which they act after the flop.
double in_big_blinds(int chips, const Betting& betting) { return 1.0 * chips / betting.rules().big_blind(); }

std::vector<MoveGrid> preflop_grids(const PreflopPoint& point) {
  std::vector<std::string> words;
  for (const PreflopMove& move : point.moves) words.push_back(move.words());
  std::vector<MoveGrid> grids = move_grids(words);
  const Range& held = point.ranges[point.betting.to_act()];
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (int hole = 0; hole < hole_count; ++hole)
      grids[i].shares.add(all_holes[hole].cards(), held.weights[hole],
                          point.moves[i].range.weights[hole] / held.weights[hole]);
  }
  return grids;
}

void describe_preflop_decision(Document& document, const PreflopPoint& point) {
  const std::string position = position_text(point.betting.to_act(), point.betting.rules());
  document.paragraph(fmt::format("{} is to act {}. The pot is {:g} big blinds, and a call costs {:g}.", position,
                                 point.line.empty() ? "first" : "after '" + point.line + "'",
                                 in_big_blinds(point.betting.pot(), point.betting),
                                 in_big_blinds(point.betting.to_call(), point.betting)));
  const std::vector<MoveGrid> grids = preflop_grids(point);
  TextTable table{{"key", "move", "frequency"}};
  for (std::size_t i = 0; i < grids.size(); ++i)
    table.add({grids[i].letter, grids[i].word, percent(point.moves[i].frequency, 1)});
  document.table(table);
  add_strategy_grid(document, grids, "strategy", position);
  document.paragraph("Suited hands are above the diagonal.");
  for (const PreflopMove& move : point.moves) {
    if (move.move.action == Action::fold || !(move.frequency > 0)) continue;
    document.paragraph(fmt::format("The range for '{}':", move.words()));
    document.commands({range_text(move.range)});
  }
}

void describe_flop_ranges(Document& document, const PreflopPoint& point) {
  const Betting& betting = point.betting;
  if (point.kind == PreflopPoint::Kind::flop) {
    document.paragraph(fmt::format("After '{}' the flop is due, with {:g} big blinds in the pot and {:g} behind.",
                                   point.line, in_big_blinds(betting.pot(), betting),
                                   in_big_blinds(point.stack_behind(), betting)));
  } else {
    document.paragraph(fmt::format("After '{}' the betting is over.", point.line));
  }
  for (const int seat : point.seats_on_the_flop()) {
    const Range& range = point.ranges[seat];
    const std::string position = position_text(seat, betting.rules());
    document.paragraph(fmt::format("{} has {} of all hands:", position, percent(range.total() / hole_count, 1)));
    document.commands({range_text(range)});
    HandGrid grid;
    for (int hole = 0; hole < hole_count; ++hole)
      grid.add(all_holes[hole].cards(), range.weights[hole] > 0 ? 1 : 0, range.weights[hole]);
    add_grid(document, grid,
             {names_by_seat("range")[seat], position + ": how often each hand gets here, in percent", "weight", 100});
  }
}

Json preflop_move_json(const PreflopMove& move) {
  Json json;
  json["action"] = move.name;
  json["to"] = move.to;
  json["all_in"] = move.all_in;
  json["frequency"] = move.frequency;
  json["range"] = range_text(move.range);
  return json;
}

}  // namespace

std::string position_text(int seat, const Rules& rules) {
  return std::string(position_name(position_of(seat, rules.seats())));
}

Document describe_preflop_point(const SizedStrategy& strategy, const PreflopPoint& point) {
  Document document;
  document.heading("Solved play in " + describe_table(strategy.rules()));
  if (point.kind == PreflopPoint::Kind::decision) {
    describe_preflop_decision(document, point);
  } else {
    describe_flop_ranges(document, point);
  }
  if (const auto tree = strategy.metadata().find("tree"); tree != strategy.metadata().end())
    document.paragraph(fmt::format("The solve had only these moves: {}.", tree->second));
  if (strategy.rules().seats() > seat_count)
    document.paragraph("With more than two seats, nothing guarantees that self-play nears an equilibrium.");
  return document;
}

Json preflop_point_json(const PreflopPoint& point) {
  const Betting& betting = point.betting;
  const bool is_decision = point.kind == PreflopPoint::Kind::decision;
  Json json;
  json["line"] = point.line;
  json["history"] = betting.history();
  json["to_act"] = is_decision ? Json(position_text(betting.to_act(), betting.rules())) : Json();
  json["seat"] = is_decision ? Json(betting.to_act()) : Json();
  json["actions"] = Json::array();
  for (const PreflopMove& move : point.moves) json["actions"].push_back(preflop_move_json(move));
  json["pot"] = in_big_blinds(betting.pot(), betting);
  if (is_decision) return json;

  json["stack"] = betting.players_in() > 1 ? Json(in_big_blinds(point.stack_behind(), betting)) : Json();
  for (const int seat : point.seats_on_the_flop()) {
    Json& player = json["players"].emplace_back();
    player["position"] = position_text(seat, betting.rules());
    player["seat"] = seat;
    player["share"] = point.ranges[seat].total() / hole_count;
    player["range"] = range_text(point.ranges[seat]);
  }
  return json;
}

std::vector<std::string> preflop_point_chart_names() {
  std::vector<std::string> names = names_by_seat("range");
  names.emplace_back("strategy");
  return names;
}

void add_first_in_charts(Document& document, const std::vector<PreflopPoint>& points) {
  Document charts;
  for (const PreflopPoint& point : points) {
    const int seat = point.betting.to_act();
    add_strategy_grid(charts, preflop_grids(point), first_in_chart_names()[seat],
                      position_text(seat, point.betting.rules()) + ", first in");
  }
  for (const Figure& figure : charts.figures()) document.chart(figure.name, figure.caption, figure.chart);
}

std::vector<std::string> first_in_chart_names() { return names_by_seat("first-in"); }

}  // namespace alphapo::app
