#include <fmt/format.h>

#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"

namespace alphapo::app {
namespace {

Document describe(const OddsQuery& query, const Odds& result, const std::optional<Price>& price) {
  const bool any_hand = query.against == Range::random();
  Document document;
  document.paragraph(fmt::format(
      "Strength against {} {}hand{}{}: {} ({}). It wins {} and ties {}.", query.opponents, any_hand ? "unknown " : "",
      query.opponents == 1 ? "" : "s", any_hand ? "" : " from the range", percent(result.strength.equity),
      result.exact ? "exact" : "sampled, standard error " + percent(result.strength.standard_error, 3),
      percent(result.strength.win), percent(result.strength.tie)));
  TextTable table{{"final class", "chance", result.outs.empty() ? "" : "outs"}};
  for (int c = 0; c < class_count; ++c) table.add({std::string(class_names[c]), percent(result.classes[c], 3), ""});
  for (const Out& out : result.outs) table.rows[index_of(out.makes)].back() += to_string(out.card) + " ";
  document.table(table);
  if (!result.outs.empty()) {
    document.paragraph(fmt::format("{} outs among {} unseen cards: {} on the next card.", result.outs.size(),
                                   result.unseen, percent(static_cast<double>(result.outs.size()) / result.unseen)));
  }
  if (price) {
    document.paragraph(
        fmt::format("Calling {:g} to win {:g} breaks even at {}. If nothing more is bet, the call is worth {}.",
                    price->to_call, price->pot, percent(break_even(price->pot, price->to_call)),
                    signed_fixed(call_value(result.strength.equity, price->pot, price->to_call), 2)));
  }
  return document;
}

void run_odds_command(const Arguments& arguments) {
  if (arguments.has("pot") != arguments.has("to-call")) throw UsageError("--pot and --to-call go together");
  std::optional<Price> price;
  if (arguments.has("pot"))
    price = {arguments.number("pot", 0, Price::largest), arguments.number("to-call", 0, Price::largest)};
  OddsQuery query{.hole = parse_card_set(arguments.text("hole")),
                  .board = cards_of(arguments, "board"),
                  .opponents = static_cast<int>(arguments.integer("opponents", 1, max_players - 1)),
                  .method = equity_method_of(arguments),
                  .seed = seed_of(arguments),
                  .dead = cards_of(arguments, "dead")};
  std::vector<std::string> notes;
  query.against = parse_range(arguments.text("against"), notes);
  for (const std::string& note : notes) warn(arguments, "note: " + note);
  if (arguments.has("samples")) query.samples = arguments.integer("samples", 1, max_count);

  const Odds result = odds(query, execution_of(arguments));

  Output(arguments).finish(describe(query, result, price), odds_json(result, price));
}

}  // namespace

Command odds_command() {
  return {.name = "odds",
          .summary = "a hand's strength, final classes, outs and pot odds",
          .options = std::vector<Option>{{"hole", "CARDS", "your two cards"},
                                         board_option(),
                                         {"dead", "CARDS", "cards that are out of play"},
                                         {"opponents", "N", "how many there are, 1 to 8", "1"},
                                         {"against", "RANGE", "what each of them may hold", "random"},
                                         {"pot", "X", "the pot, with the bet to be called"},
                                         {"to-call", "Y", "that bet"}} +
                     equity_method_options() + std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "--hole AhKh --board Qh7h2c9s --pot 120 --to-call 20",
          .run = run_odds_command};
}

}  // namespace alphapo::app
