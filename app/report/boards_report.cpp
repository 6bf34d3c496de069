#include "alphapo/app/report/boards_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/move_table.h"
#include "alphapo/app/report/spot_json.h"
#include "alphapo/app/report/spot_report.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::string_view every_board = "all";

/// Some boards as one, whose figures are their weighted means and whose weight is their sum.
struct BoardGroup {
  std::string name;
  int boards = 0;
  BoardResult mean;
};

BoardGroup group_of(std::string_view kind, const std::vector<BoardResult>& results) {
  BoardGroup group{std::string(kind), 0, {.board = {.weight = 0}, .actions = results[0].actions}};
  BoardResult& sum = group.mean;
  for (SpotAction& action : sum.actions) action.frequency = 0;
  double played = 0;  // the weight of the boards on which some hand gets to the decision
  for (const BoardResult& result : results) {
    if (kind != every_board && std::ranges::count(kinds_of_flop(result.board.cards), kind) == 0) continue;
    const double weight = result.board.weight;
    ++group.boards;
    sum.board.weight += weight;
    sum.exploitability += weight * result.exploitability;
    for (int seat = 0; seat < seat_count; ++seat) {
      sum.ev[seat] += weight * result.ev[seat];
      sum.equity[seat] += weight * result.equity[seat];
    }
    if (std::isnan(result.actions[0].frequency)) continue;
    played += weight;
    for (std::size_t move = 0; move < sum.actions.size(); ++move)
      sum.actions[move].frequency += weight * result.actions[move].frequency;
  }
  for (double* const figure : {&sum.ev[0], &sum.ev[1], &sum.equity[0], &sum.equity[1], &sum.exploitability})
    *figure /= sum.board.weight;
  for (SpotAction& action : sum.actions) action.frequency /= played;
  return group;
}

/// All the boards first, and then each kind that occurs.
std::vector<BoardGroup> groups_of(const std::vector<BoardResult>& results) {
  std::vector<BoardGroup> groups{group_of(every_board, results)};
  for (const std::string_view kind : all_kinds_of_flop()) groups.push_back(group_of(kind, results));
  std::erase_if(groups, [](const BoardGroup& group) { return group.boards == 0; });
  return groups;
}

Json board_figures_json(const Spot& spot, const BoardResult& result) {
  Json json;
  json["weight"] = result.board.weight;
  json["ev"] = {in_units(spot, result.ev[0]), in_units(spot, result.ev[1])};
  json["equity"] = result.equity;
  json["exploitability"] = in_units(spot, result.exploitability);
  json["actions"] = spot_actions_json(spot, result.actions);
  return json;
}

}  // namespace

Document describe_boards(const Spot& spot, const std::vector<BoardResult>& results, std::size_t asked) {
  const std::vector<BoardGroup> groups = groups_of(results);
  const auto row_of = [&](std::string name, const BoardResult& result) {
    return MoveTable::Row{std::move(name),
                          {percent(result.board.weight / groups[0].mean.board.weight, 1), percent(result.equity[0], 1),
                           fixed(in_units(spot, result.ev[0]), 2), fixed(in_units(spot, result.ev[1]), 2)},
                          frequencies_of(result.actions)};
  };
  MoveTable kinds{{"kind of flop", "weight", "first's equity", "first's EV", "second's EV"},
                  words_of(results[0].actions)};
  MoveTable boards = kinds;
  boards.header[0] = "board";
  for (const BoardGroup& group : groups) kinds.rows.push_back(row_of(group.name, group.mean));
  for (const BoardResult& result : results)
    boards.rows.push_back(row_of(to_string(result.board.cards.cards()), result));

  Document document;
  document.heading(fmt::format("{} board(s), with a pot of {} and stacks of {}", with_commas(std::ssize(results)),
                               spot.amount_text(spot.pot), spot.amount_text(spot.stack)));
  if (results.size() < asked)
    document.paragraph(fmt::format("Only these are finished, of {}, so the means stand for these alone.", asked));
  const double worst = std::ranges::max(results, {}, &BoardResult::exploitability).exploitability;
  document.paragraph(
      fmt::format("On none would a best response gain more than {:.3g}% of the pot.", 100 * worst / spot.pot));
  add_move_table(document, kinds, "kinds", "The play by kind of flop");
  add_move_table(document, boards, "boards", "The play on each board");
  return document;
}

Json boards_json(const Spot& spot, const std::vector<BoardResult>& results, std::size_t asked) {
  const std::vector<BoardGroup> groups = groups_of(results);
  Json json = board_figures_json(spot, groups[0].mean);
  json["pot"] = in_units(spot, spot.pot);
  json["stopped"] = results.size() < asked;
  for (const BoardResult& result : results) {
    Json& board = json["boards"].emplace_back(Json{{"board", to_string(result.board.cards.cards())}});
    board.update(board_figures_json(spot, result));
    board["kinds"] = kinds_of_flop(result.board.cards);
  }
  for (const BoardGroup& group : std::span(groups).subspan(1)) {
    Json& kind = json["kinds"].emplace_back(Json{{"name", group.name}, {"boards", group.boards}});
    kind.update(board_figures_json(spot, group.mean));
  }
  return json;
}

std::string boards_csv(const Spot& spot, const std::vector<BoardResult>& results) {
  std::vector<std::string> header{"board", "weight", "equity first", "ev first", "ev second"};
  for (const SpotAction& action : results[0].actions) header.push_back(action.word);
  std::string text = csv_line(header);
  for (const BoardResult& result : results) {
    std::vector cells{to_string(result.board.cards.cards()), csv_number(result.board.weight),
                      csv_number(result.equity[0]), csv_number(in_units(spot, result.ev[0])),
                      csv_number(in_units(spot, result.ev[1]))};
    for (const SpotAction& action : result.actions) cells.push_back(csv_number(action.frequency));
    text += csv_line(cells);
  }
  return text;
}

}  // namespace alphapo::app
