#include "alphapo/app/questions/decision_question.h"

#include "alphapo/base/detail/text.h"
#include "alphapo/base/error.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {
namespace {

/// Such as "0, 3, 4 or 5".
std::string board_sizes_text(const Rules& rules) {
  std::vector<std::string> sizes(rules.street_count());
  for (int street = 0; street < rules.street_count(); ++street)
    sizes[street] = std::to_string(rules.board_size(street));
  return join_choices(sizes);
}

}  // namespace

Betting read_history(const Form& form, const Rules& rules, int board_size) {
  if (form.has("history")) return {rules, form.text("history")};
  Betting betting(rules);
  while (!betting.finished() && rules.board_size(betting.street()) < board_size) betting.apply(Action::call);
  if (rules.board_size(betting.street()) != board_size)
    throw Error("a board has " + board_sizes_text(rules) + " cards, not " + std::to_string(board_size));
  if (rules.is_continue_or_fold()) betting.apply(Action::call);  // in the paper's game the opponent decides first
  return betting;
}

DecisionQuestion read_decision_question(const Form& form, const Rules& rules) {
  const CardSet hole = parse_card_set(form.text("hole"));
  const CardList board(parse_cards(form.has("board") ? form.text("board") : ""));
  DecisionQuestion question{hole, board, read_history(form, rules, board.size())};
  if (form.has("seed")) question.seed = form.seed();
  return question;
}

DecisionAnswer answer_to(const DecisionQuestion& question, Bot& bot) {
  const Betting& betting = question.betting;
  DecisionAnswer answer{consult(bot, {betting.to_act(), question.hole, question.board, betting}, question.seed)};
  if (answer.advice.explanation.score) answer.exact = {final_class_counts(question.hole | question.board.set())};
  const Action likeliest = answer.advice.mix.likeliest();
  const bool continues = likeliest == Action::call && betting.rules().is_continue_or_fold();
  answer.decision = continues ? "continue" : action_name(likeliest);
  return answer;
}

}  // namespace alphapo::app
