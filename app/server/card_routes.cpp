#include "alphapo/app/server/card_routes.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/questions/decision_question.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/server/request.h"
#include "alphapo/app/server/request_form.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/risk_profile.h"
#include "alphapo/model/classifier.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::app {
namespace {

/// The range's hand if it has only one, and otherwise no cards.
CardSet only_hand(const Range& range) {
  if (range.combos() != 1) return {};
  return all_holes[std::ranges::max_element(range.weights) - range.weights.begin()].cards();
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
  Json json;
  json["cards"] = cards_json(fives[best]);
  json["probabilities"] = outputs[best];
  json["class"] = index_of(verdict(outputs[best]));
  json["true_class"] = index_of(classify(CardSet(fives[best])));
  return json;
}

}  // namespace

void add_final_classes(Json& json, const EquityQuery& query) {
  for (std::size_t player = 0; player < query.ranges.size(); ++player) {
    const CardSet hand = only_hand(query.ranges[player].without(query.board | query.dead));
    if (hand.empty()) continue;
    std::vector<Range> others = query.ranges;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(player));
    json["players"][player]["classes"] = final_class_chances_among(hand | query.board, query.dead, others);
  }
}

std::vector<double> weights_by_starting_hand(const Range& range) {
  std::vector<double> grid(starting_hand_count);
  std::vector<double> sizes(starting_hand_count);
  for (int hole = 0; hole < hole_count; ++hole) {
    grid[starting_hand_of(all_holes[hole])] += range.weights[hole];
    sizes[starting_hand_of(all_holes[hole])] += 1;
  }
  std::ranges::transform(grid, sizes, grid.begin(), std::divides());
  return grid;
}

Json chart_range(std::string_view body) {
  const std::string text = Fields(body, {"range"}).text("range");
  try {
    std::vector<std::string> notes;
    const Range range = parse_range(text, notes);
    return {{"combos", range.combos()}, {"grid", weights_by_starting_hand(range)}, {"notes", notes}};
  } catch (const Error& error) {
    // The request is sound: the range is probably just half typed.
    return {{"problem", error.what()}};
  }
}

Json classify_cards(std::string_view body, const Scorer& scorer, const Opponents& opponents) {
  const RequestForm form(body, {}, {"hole", "board", "risk"});
  const TableKind table{"continue-fold"};
  const Rules rules = table.rules();
  const DecisionQuestion question = read_decision_question(form, rules);
  if (question.hole.size() != 2) fail("a hand has 2 cards, not {}", question.hole.size());
  const double risk = form.has("risk") ? form.number("risk", 0, 2) : RiskProfile().risk;

  const DecisionAnswer answer = answer_to(question, *opponents.player("alphapo", table, risk).make());

  const CardSet known = question.hole | question.board.set();
  const ScoreBreakdown& score = answer.advice.explanation.score.value();
  Json json;
  json["street"] = street_name(question.betting.street());
  json["network"] = network_json(known, scorer);
  json["completions"] = score.frequencies.completions();
  json["frequencies"] = answer.advice.explanation.own_classes.value();
  json["exact_frequencies"] = final_class_chances(known);
  const RiskProfile profile;
  for (int c = 0; c < class_count; ++c) json["weights"].push_back(profile.weights[c] / five_card_probability(c));
  json["terms"] = score.terms;
  json["score"] = score.score;
  json["threshold"] = score.threshold;
  json["decision"] = answer.decision;
  return json;
}

}  // namespace alphapo::app
