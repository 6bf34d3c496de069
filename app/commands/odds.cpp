#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/odds_question.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"

namespace alphapo::app {
namespace {

std::string strength_sentences(const OddsQuery& query, const Odds& result) {
  const std::string hands = query.opponents == 1 ? "hand" : "hands";
  const std::string against = query.against == Range::random() ? "unknown " + hands : hands + " from the range";
  const PlayerEquity& strength = result.strength;
  const std::string method = result.exact ? "exact" : "sampled, standard error " + percent(strength.standard_error, 3);
  return fmt::format("Strength against {} {}: {} ({}). It wins {} and ties {}.", query.opponents, against,
                     percent(strength.equity), method, percent(strength.win), percent(strength.tie));
}

TextTable final_class_table(const Odds& result) {
  TextTable table{{"final class", "chance", result.outs.empty() ? "" : "outs"}};
  for (int c = 0; c < class_count; ++c) table.add({std::string(class_names[c]), percent(result.classes[c], 3), ""});
  for (const Out& out : result.outs) table.rows[index_of(out.makes)].back() += to_string(out.card) + " ";
  return table;
}

Document describe_odds(const OddsQuestion& question, const OddsAnswer& answer) {
  const Odds& result = answer.odds;
  Document document;
  document.paragraph(strength_sentences(question.query, result));
  document.table(final_class_table(result));
  if (!result.outs.empty()) {
    document.paragraph(fmt::format("{} outs among {} unseen cards: {} on the next card.", result.outs.size(),
                                   result.unseen, percent(static_cast<double>(result.outs.size()) / result.unseen)));
  }
  if (question.price && answer.call) {
    document.paragraph(
        fmt::format("Calling {:g} to win {:g} breaks even at {}. If nothing more is bet, the call is worth {}.",
                    question.price->to_call, question.price->pot, percent(answer.call->break_even),
                    signed_fixed(answer.call->value, 2)));
  }
  return document;
}

void run_odds_command(const Arguments& arguments) {
  const OddsQuestion question = read_odds_question(CommandLineForm(arguments));
  const OddsAnswer answer = answer_to(question, execution_of(arguments));
  Output(arguments).finish(describe_odds(question, answer), odds_json(answer));
}

}  // namespace

Command odds_command() {
  return {.name = "odds",
          .summary = "a hand's strength, final classes, outs and pot odds",
          .options = odds_options() + std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "--hole AhKh --board Qh7h2c9s --pot 120 --to-call 20",
          .run = run_odds_command};
}

}  // namespace alphapo::app
