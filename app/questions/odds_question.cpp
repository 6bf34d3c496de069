#include "alphapo/app/questions/odds_question.h"

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/questions/sampling.h"

namespace alphapo::app {
namespace {

std::optional<Price> read_price(const Form& form) {
  if (form.has("pot") != form.has("to-call"))
    throw UsageError(form.spelling("pot") + " and " + form.spelling("to-call") + " go together");
  if (!form.has("pot")) return std::nullopt;
  return Price{form.number("pot", 0, Price::largest), form.number("to-call", 0, Price::largest)};
}

}  // namespace

std::vector<Option> odds_options() {
  return std::vector<Option>{{"hole", "CARDS", "your two cards"},
                             board_option(),
                             dead_option(),
                             {"opponents", "N", "how many there are, 1 to 8", "1"},
                             {"against", "RANGE", "what each of them may hold", "random"},
                             {"pot", "X", "the pot, with the bet to be called"},
                             {"to-call", "Y", "that bet"}} +
         sampling_options();
}

OddsQuestion read_odds_question(const Form& form) {
  OddsQuestion question{.price = read_price(form)};
  OddsQuery& query = question.query;
  query.hole = parse_card_set(form.text("hole"));
  query.board = form.cards("board");
  query.dead = form.cards("dead");
  if (form.has("opponents")) query.opponents = static_cast<int>(form.whole("opponents", 1, max_players - 1));
  read_sampling(form, query);
  if (form.has("against")) query.against = form.range(form.text("against"), "the opponents' range");
  return question;
}

OddsAnswer answer_to(const OddsQuestion& question, const Execution& execution) {
  OddsAnswer answer{odds(question.query, execution)};
  if (question.price) {
    const auto [pot, to_call] = *question.price;
    answer.call = CallVerdict{break_even(pot, to_call), call_value(answer.odds.strength.equity, pot, to_call)};
  }
  return answer;
}

}  // namespace alphapo::app
