#include "alphapo/app/questions/equity_question.h"

#include <cmath>

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/questions/sampling.h"

namespace alphapo::app {
namespace {

std::vector<EquityOfHand> hands_of_first_range(const EquityQuery& query, const Execution& execution) {
  const Range& first = query.ranges[0];
  const HandEquities equities = equity_by_hand(first, query.ranges[1], query.board, query.dead, execution);
  const Range against = query.ranges[1].without(query.board | query.dead).normalised();
  std::vector<EquityOfHand> hands;
  for (int hole = hole_count - 1; hole >= 0; --hole) {
    if (std::isnan(equities[hole])) continue;
    const CardSet cards = all_holes[hole].cards();
    hands.push_back({cards, first.weights[hole] * against.without(cards).total(), equities[hole]});
  }
  return hands;
}

}  // namespace

std::vector<Option> equity_options() {
  const Option by_hand{"by-hand", "", "of two ranges: also each hand of the first, exactly"};
  return std::vector{board_option(), dead_option(), by_hand} + sampling_options();
}

EquityQuestion read_equity_question(const Form& form) {
  const std::vector<std::string> ranges = form.range_texts();
  EquityQuestion question{.by_hand = form.flag("by-hand")};
  form.exclude("by-hand", "samples");
  if (question.by_hand && ranges.size() != 2) throw UsageError(form.spelling("by-hand") + " takes two ranges");

  EquityQuery& query = question.query;
  query.board = form.cards("board");
  query.dead = form.cards("dead");
  read_sampling(form, query);
  if (question.by_hand) query.method = EquityMethod::exact;
  for (const std::string& text : ranges)
    query.ranges.push_back(form.range(text, "player " + std::to_string(query.ranges.size() + 1)));
  return question;
}

EquityAnswer answer_to(const EquityQuestion& question, const Execution& execution) {
  EquityAnswer answer{equity(question.query, execution)};
  if (question.by_hand) answer.hands = hands_of_first_range(question.query, execution);
  return answer;
}

}  // namespace alphapo::app
