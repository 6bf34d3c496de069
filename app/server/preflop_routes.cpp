#include "alphapo/app/server/preflop_routes.h"

#include <algorithm>
#include <cmath>

#include "alphapo/app/report/ranges_report.h"
#include "alphapo/app/server/card_routes.h"
#include "alphapo/app/server/history_routes.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/pots.h"

namespace alphapo::app {
namespace {

SizedStrategy builtin_table_in(const Fields& fields) {
  constexpr int usual_seats = 6;
  constexpr int deepest = 10'000;
  const auto seats = fields.has("seats") ? fields.whole("seats", seat_count, max_table_seats) : usual_seats;
  const auto stack = fields.has("stack") ? fields.whole("stack", 1, deepest) : default_stack;
  return SizedStrategy::builtin(game_rules("no-limit", static_cast<int>(seats), static_cast<int>(stack)));
}

/// A review takes whole hands, so this one ends as soon as it can. What follows a move has no part in its cost.
RecordedHand hand_ending_after(const Betting& before, Move move, CardSet hole) {
  Betting betting = before.after(move);
  while (!betting.finished()) {
    const Action otherwise = betting.street() > 0 && betting.is_legal(Action::raise) ? Action::raise : Action::call;
    betting.apply(betting.is_legal(Action::fold) ? Action::fold : otherwise);
  }
  DealtCards given;
  given.holes[before.to_act()] = CardList().with(hole);
  const DealtCards cards = Dealer(betting.rules(), 1).cards(0, given);
  RecordedHand hand{{0, cards, betting, Pots(betting).payoffs(showdown_values(betting, cards))}};
  for (int seat = 0; seat < betting.seats(); ++seat) hand.names.push_back(position_text(seat, betting.rules()));
  return hand;
}

}  // namespace

Json preflop_chart_json(std::string_view body, const std::optional<SizedStrategy>& solved) {
  const Fields fields = solved ? Fields(body, {"line"}) : Fields(body, {"line", "seats", "stack"});
  const SizedStrategy table = solved ? *solved : builtin_table_in(fields);
  const PreflopPoint point = follow_preflop_line(table, fields.text("line", ""));
  Json json = preflop_point_json(point);
  for (std::size_t i = 0; i < point.moves.size(); ++i) {
    json["actions"][i]["words"] = point.moves[i].words();
    json["actions"][i]["grid"] = weights_by_starting_hand(point.moves[i].range);
  }
  if (point.kind == PreflopPoint::Kind::decision) return json;
  for (Json& player : json["players"]) player["grid"] = weights_by_starting_hand(point.ranges[player["seat"]]);
  return json;
}

Json preflop_cost_json(std::string_view body) {
  const Fields fields(body, {"line", "seats", "stack", "hole", "move"});
  const PreflopPoint point = follow_preflop_line(builtin_table_in(fields), fields.text("line", ""));
  const auto move = std::ranges::find(point.moves, fields.text("move"), &PreflopMove::words);
  if (move == point.moves.end()) fail("the chart has no such move here");
  const CardSet hole = parse_card_set(fields.text("hole"));
  if (hole.size() != 2) fail("a hand has 2 cards, not {}", hole.size());

  const RecordedHand hand = hand_ending_after(point.betting, move->move, hole);
  const Review judged =
      review(std::span(&hand, 1), {.player = hand.names[point.betting.to_act()], .coach = review_coach, .cost = true});
  const auto leak = std::ranges::find(judged.leaks, point.betting.history(), &Leak::history);
  const std::optional<Cost> cost = leak == judged.leaks.end() ? std::nullopt : leak->cost;
  if (!cost) return {{"cost", nullptr}};
  return {{"cost", cost->big_blinds.mean}, {"cost_ci95", cost->big_blinds.ci95}};
}

PushFoldSettings read_push_fold_settings(std::string_view body) {
  constexpr double deepest = 1000;
  constexpr double largest_prize = 1e15;
  const Fields fields(body, {"stacks", "ante", "prizes"});
  const std::vector<double> stacks = fields.numbers("stacks", 0.01, deepest);
  if (stacks.size() < seat_count || stacks.size() > max_table_seats)
    fail("'stacks' needs from {} to {} numbers, one for each seat", seat_count, max_table_seats);

  PushFoldSettings settings{.rules = game_rules("no-limit", static_cast<int>(stacks.size()))};
  Rules& rules = settings.rules;
  const auto in_chips = [unit = rules.big_blind()](double blinds) {
    return static_cast<int>(std::lround(blinds * unit));
  };
  std::ranges::transform(stacks, rules.stacks.begin(), in_chips);
  if (fields.has("ante")) rules.ante = in_chips(fields.number("ante", 0, deepest));
  if (fields.has("prizes")) settings.payoff.prizes = fields.numbers("prizes", 0, largest_prize);
  rules.validate();
  settings.payoff.check(rules);
  return settings;
}

}  // namespace alphapo::app
