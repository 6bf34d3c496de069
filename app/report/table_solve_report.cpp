#include "alphapo/app/report/table_solve_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/ranges_report.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::string value_heading(const Payoff& payoff) {
  return payoff.prizes.empty() ? "big blinds a hand" : "expected prize";
}

double share_of_action(const PreflopPoint& point, Action action) {
  double share = 0;
  for (const PreflopMove& move : point.moves) share += move.move.action == action ? move.frequency : 0;
  return share;
}

TextTable first_in_table(const std::vector<PreflopPoint>& points) {
  TextTable table{{"first in", "folds", "calls", "raises"}};
  for (const PreflopPoint& point : points) {
    std::vector<std::string> row{position_text(point.betting.to_act(), point.betting.rules())};
    for (const Action action : all_actions) row.push_back(percent(share_of_action(point, action), 1));
    table.add(row);
  }
  return table;
}

/// The seats that went in on the way to a decision.
std::vector<int> seats_gone_in(const Rules& rules, const PushFoldDecision& decision) {
  std::vector<int> seats;
  Betting betting(rules);
  for (const char letter : decision.history) {
    if (letter != 'f') seats.push_back(betting.to_act());
    betting.apply(letter == 'f' ? Move(Action::fold) : push_fold_moves(betting).back());
  }
  return seats;
}

/// A row for each seat, with how often it goes in when it is first, and after each one other seat.
TextTable push_fold_table(const Rules& rules, const PushFoldSolution& solution) {
  const int seats = rules.seats();
  const auto turn_of = [&](int seat) { return (seat - rules.streets[0].first_seat + seats) % seats; };
  TextTable table{std::vector<std::string>(1 + seats), std::vector(seats, std::vector<std::string>(1 + seats))};
  table.header[0] = "goes in";
  table.header[1] = "first";
  for (int seat = 0; seat < seats; ++seat) {
    table.rows[turn_of(seat)][0] = position_text(seat, rules);
    if (turn_of(seat) + 1 < seats) table.header[2 + turn_of(seat)] = "after " + position_text(seat, rules);
  }
  for (const PushFoldDecision& decision : solution.decisions) {
    const std::vector<int> before = seats_gone_in(rules, decision);
    if (before.size() > 1) continue;
    table.rows[turn_of(decision.seat)].at(before.empty() ? 1 : 2 + turn_of(before[0])) = percent(decision.share, 1);
  }
  return table;
}

std::string push_fold_accuracy(const PushFoldSettings& settings, const PushFoldSolution& solution) {
  const std::string unit = settings.payoff.prizes.empty() ? "big blinds a hand" : "of the prizes' unit";
  if (solution.exact)
    return fmt::format("Nothing is sampled. No seat could gain more than {:.1e} {} by changing its play.",
                       solution.exploitability(), unit);
  return fmt::format(
      "It learned from {} deals, and was measured on {} others. No seat could gain more than about {} {} by changing "
      "its "
      "own play. The noise of the measure makes that figure too high, not too low.",
      with_commas(solution.iterations), with_commas(solution.deals_measured), fixed(solution.exploitability(), 4),
      unit);
}

void describe_push_fold_ranges(Document& document, const Rules& rules, const PushFoldSolution& solution) {
  constexpr std::size_t most_listed_whole = 6;  // the decisions of three seats
  const bool lists_all = solution.decisions.size() <= most_listed_whole;
  for (const PushFoldDecision& decision : solution.decisions) {
    std::vector<std::string> before;
    for (const int seat : seats_gone_in(rules, decision)) before.push_back(position_text(seat, rules));
    if (!before.empty() && !lists_all) continue;
    document.paragraph(fmt::format("{} goes in {} with {} of hands:", position_text(decision.seat, rules),
                                   before.empty() ? "first" : "after " + join(before, " and "),
                                   percent(decision.share, 1)));
    document.commands({range_text(decision.range)});
  }
  if (!lists_all)
    document.paragraph("--json lists every range, and 'alphapo ranges --strategy' shows any from the file of --out.");
}

}  // namespace

Document describe_table_solution(const TableSolveSettings& settings, const TableSolution& solution,
                                 const std::string& path) {
  const Rules& rules = settings.rules;
  Document document;
  document.paragraph(fmt::format("{} iterations of {}.", with_commas(solution.iterations), describe_table(rules)));
  if (!std::isnan(solution.movement))
    document.paragraph(
        fmt::format("The last tenth of them moved {} of the opening ranges.", percent(solution.movement)));

  TextTable values{{"seat", "position", value_heading(settings.payoff)}};
  for (int seat = 0; seat < rules.seats(); ++seat)
    values.add({std::to_string(seat), position_text(seat, rules), with_interval(solution.values[seat], 3)});
  document.table(values);
  const std::vector<PreflopPoint> first_in = first_in_decisions(solution.strategy);
  document.table(first_in_table(first_in));
  add_first_in_charts(document, first_in);

  if (rules.seats() > seat_count)
    document.paragraph("With more than two seats, nothing guarantees that self-play nears an equilibrium.");
  if (path.empty()) return document;
  if (solution.strategy.covers_whole_game()) document.paragraph("Play the result as equilibrium:strategy=" + path);
  document.paragraph("This shows its play before the flop:");
  document.commands({"alphapo ranges --strategy " + shell_word(path)});
  return document;
}

Json table_solution_json(const TableSolution& solution) {
  Json json;
  json["iterations"] = solution.iterations;
  for (const Estimate& value : solution.values) json["values"].push_back(value.mean);
  for (const Estimate& value : solution.values) json["values_ci95"].push_back(value.ci95);
  json["movement"] = solution.movement;
  json["value"] = nullptr;
  json["exploitability"] = nullptr;
  return json;
}

Document describe_table_solve_size(const TableSolveSettings& settings, const TableSolveSize& size) {
  Document document;
  document.paragraph(fmt::format("The tree of {} has {} decisions and {} cells, and needs about {} MB.",
                                 describe_table(settings.rules), with_commas(size.decisions), with_commas(size.cells),
                                 with_commas(std::llround(size.bytes / 1e6))));
  const TreeMenu menu = settings.menu.value_or(TreeMenu::usual(settings.rules));
  document.paragraph(fmt::format("Its moves are: {}.", describe_menu(menu, settings.rules.seats())));
  return document;
}

Json table_solve_size_json(const TableSolveSize& size) {
  Json json;
  json["decisions"] = size.decisions;
  json["cells"] = size.cells;
  json["bytes"] = size.bytes;
  return json;
}

Document describe_push_fold(const PushFoldSettings& settings, const PushFoldSolution& solution) {
  const Rules& rules = settings.rules;
  Document document;
  document.heading("Push/fold in " + describe_table(rules));
  document.paragraph(push_fold_accuracy(settings, solution));
  TextTable values{{"seat", "position", value_heading(settings.payoff), "could gain"}};
  const int decimals = solution.exact ? 6 : 3;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    values.add({std::to_string(seat), position_text(seat, rules), signed_fixed(solution.values[seat], decimals),
                fixed(solution.gains[seat], decimals + 1)});
  }
  document.table(values);
  document.table(push_fold_table(rules, solution));
  add_first_in_charts(document, first_in_decisions(solution.strategy));
  describe_push_fold_ranges(document, rules, solution);
  return document;
}

Json push_fold_json(const PushFoldSolution& solution) {
  Json json;
  json["iterations"] = solution.iterations;
  json["values"] = solution.values;
  json["exploitability"] = solution.exploitability();
  json["gains"] = solution.gains;
  json["exact"] = solution.exact;
  json["deals_measured"] = solution.deals_measured;
  json["reached_accuracy"] = solution.reached_accuracy;
  json["ranges"] = Json::array();
  for (const PushFoldDecision& decision : solution.decisions) {
    Json& entry = json["ranges"].emplace_back();
    entry["history"] = decision.history;
    entry["seat"] = decision.seat;
    entry["position"] = position_text(decision.seat, solution.strategy.rules());
    entry["share"] = decision.share;
    entry["reach"] = decision.reach;
    entry["range"] = range_text(decision.range);
  }
  return json;
}

}  // namespace alphapo::app
