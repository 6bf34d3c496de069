#include "alphapo/app/server/questions.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/server/request.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/model/classifier.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::app {
namespace {

/// The range's hand if it has only one, and otherwise no cards.
CardSet only_hand(const Range& range) {
  if (range.combos() != 1) return {};
  return all_holes[std::ranges::max_element(range.weights) - range.weights.begin()].cards();
}

/// Runs `read`, and says in any error what was being read.
template <typename Read>
auto reading(std::string_view what, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    fail("{}: {}", what, error.what());
  }
}

Range range_of(std::string_view what, const std::string& text) {
  return reading(what, [&] { return parse_range(text); });
}

/// Every five of some cards, each from 2c up to As, as the bot gives them to the network.
std::vector<FiveCards> fives_of(CardSet known) {
  const std::vector<Card> cards = known.sorted();
  std::vector<FiveCards> fives;
  for (unsigned chosen = 0; chosen < 1U << cards.size(); ++chosen) {
    if (std::popcount(chosen) != std::tuple_size_v<FiveCards>) continue;
    FiveCards& five = fives.emplace_back();
    std::size_t taken = 0;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      if ((chosen >> i & 1) != 0) five[taken++] = cards[i];
    }
  }
  return fives;
}

/// The five cards that the network rates highest, which are those that count for the bot.
Json network_json(CardSet known, const Scorer& scorer) {
  const std::vector<FiveCards> fives = fives_of(known);
  if (fives.empty()) return nullptr;
  const std::vector<ByClass<float>> outputs = scorer(fives);
  const auto rating = [&](std::size_t i) { return std::pair(verdict(outputs[i]), evaluate(CardSet(fives[i]))); };
  std::size_t best = 0;
  for (std::size_t i = 1; i < fives.size(); ++i) best = rating(i) > rating(best) ? i : best;
  return {{"cards", cards_json(fives[best])},
          {"probabilities", outputs[best]},
          {"class", index_of(verdict(outputs[best]))},
          {"true_class", index_of(classify(CardSet(fives[best])))}};
}

}  // namespace

EquityQuery equity_question(std::string_view body) {
  const Fields fields(body, {"ranges", "board", "dead", "exact"});
  EquityQuery query{.board = parse_card_set(fields.text("board", "")),
                    .dead = parse_card_set(fields.text("dead", "")),
                    .method = fields.flag("exact", false) ? EquityMethod::exact : EquityMethod::automatic};
  for (const std::string& text : fields.texts("ranges")) {
    if (query.ranges.size() == max_players) fail("an equity takes at most {} players", max_players);
    query.ranges.push_back(range_of(fmt::format("player {}", query.ranges.size() + 1), text));
  }
  return query;
}

Json equity_answer(const EquityQuery& query, const Execution& execution) {
  Json json = equity_json(equity(query, execution));
  std::vector<CardSet> hands;
  CardSet known = query.dead;
  for (const Range& range : query.ranges) {
    hands.push_back(only_hand(range.without(query.board | query.dead)));
    known |= hands.back();
  }
  for (std::size_t p = 0; p < hands.size(); ++p) {
    if (!hands[p].empty())
      json["players"][p]["classes"] = final_class_chances(hands[p] | query.board, known - hands[p]);
  }
  return json;
}

OddsQuestion odds_question(std::string_view body) {
  const Fields fields(body, {"hole", "board", "dead", "opponents", "against", "pot", "to_call"});
  OddsQuestion question{{.hole = parse_card_set(fields.text("hole")),
                         .board = parse_card_set(fields.text("board", "")),
                         .against = range_of("the opponents' range", fields.text("against", "random")),
                         .dead = parse_card_set(fields.text("dead", ""))}};
  if (fields.has("opponents"))
    question.query.opponents = static_cast<int>(fields.number("opponents", 1, max_players - 1));
  if (fields.has("pot") || fields.has("to_call"))
    question.price = {fields.number("pot", 0, Price::largest), fields.number("to_call", 0, Price::largest)};
  return question;
}

SpotQuestion spot_question(std::string_view body) {
  const Fields fields(
      body, {"ranges", "board", "pot", "stack", "flop_bets", "turn_bets", "river_bets", "raises", "cap", "accuracy"});
  const std::vector<std::string> ranges = fields.texts("ranges");
  if (ranges.size() != seat_count) fail("a spot takes two ranges, not {}", ranges.size());
  Spot spot{.ranges = {range_of("the first range", ranges[0]), range_of("the second range", ranges[1])},
            .board = CardList(parse_cards(fields.text("board"))),
            .pot = fields.whole("pot", 1, Spot::most_chips),
            .stack = fields.whole("stack", 1, Spot::most_chips)};
  const auto read_sizes = [&](const char* field, std::string_view what, BetSizes& sizes) {
    if (fields.has(field)) sizes = reading(what, [&] { return parse_bet_sizes(fields.text(field)); });
  };
  read_sizes("flop_bets", "the flop's bets", spot.flop_bets);
  read_sizes("turn_bets", "the turn's bets", spot.turn_bets);
  read_sizes("river_bets", "the river's bets", spot.river_bets);
  read_sizes("raises", "the raises", spot.raises);
  if (fields.has("cap")) spot.cap = fields.whole("cap", 1, Street::no_cap);
  SpotSettings settings;
  if (fields.has("accuracy")) settings.accuracy = fields.number("accuracy", SpotSettings::finest_accuracy, 1);
  return {spot, settings};
}

Json chart_range(std::string_view body) {
  const std::string text = Fields(body, {"range"}).text("range");
  try {
    std::vector<std::string> notes;
    const Range range = parse_range(text, notes);
    std::array<double, starting_hand_count> grid{};
    std::array<double, starting_hand_count> sizes{};
    for (int hole = 0; hole < hole_count; ++hole) {
      grid[starting_hand_of(all_holes[hole])] += range.weights[hole];
      sizes[starting_hand_of(all_holes[hole])] += 1;
    }
    std::ranges::transform(grid, sizes, grid.begin(), std::divides());
    return {{"combos", range.combos()}, {"grid", grid}, {"notes", notes}};
  } catch (const Error& error) {
    // The request is sound: the range is probably just half typed.
    return {{"problem", error.what()}};
  }
}

Json classify_cards(std::string_view body, const Scorer& scorer, const Opponents& opponents) {
  constexpr int flop_size = 3;
  const Fields fields(body, {"hole", "board", "risk"});
  const CardSet hole = parse_card_set(fields.text("hole"));
  const CardList board(parse_cards(fields.text("board", "")));
  if (hole.size() != 2) fail("a hand has 2 cards, not {}", hole.size());
  if (board.size() > 0 && board.size() < flop_size) fail("a board has 0, 3, 4 or 5 cards, not {}", board.size());
  const double risk = fields.has("risk") ? fields.number("risk", 0, 2) : RiskProfile().risk;

  // In the paper's game the bot decides second on each street.
  const TableKind table{"continue-fold"};
  const Rules rules = table.rules();
  Betting betting(rules);
  while (rules.board_size(betting.street()) < board.size()) betting.apply(Action::call);
  betting.apply(Action::call);
  const Advice advice =
      consult(*opponents.player("alphapo", table, risk).make(), {betting.to_act(), hole, board, betting});

  const ScoreBreakdown& score = advice.explanation.score.value();
  return {{"street", street_name(betting.street())},
          {"network", network_json(hole | board.set(), scorer)},
          {"completions", score.frequencies.completions()},
          {"frequencies", advice.explanation.own_classes.value()},
          {"exact_frequencies", final_class_chances(hole | board.set())},
          {"terms", score.terms},
          {"score", score.score},
          {"threshold", score.threshold},
          {"decision", advice.mix.likeliest() == Action::fold ? "fold" : "continue"}};
}

}  // namespace alphapo::app
