#include <fmt/core.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/odds_json.h"
#include "alphapo/app/report/output.h"

namespace alphapo::app {
namespace {

Document describe(const OddsQuery& query, const Odds& result) {
  Document document;
  document.paragraph(
      fmt::format("Strength against {} unknown hand{}: {} ({}). It wins {} and ties {}.", query.opponents,
                  query.opponents == 1 ? "" : "s", percent(result.strength.equity),
                  result.exact ? "exact" : "sampled, standard error " + percent(result.strength.standard_error, 3),
                  percent(result.strength.win), percent(result.strength.tie)));
  Table table{{"final class", "chance", result.outs.empty() ? "" : "outs"}};
  for (int c = 0; c < class_count; ++c) table.add({std::string(class_names[c]), percent(result.classes[c], 3), ""});
  for (const Out& out : result.outs) table.rows[index_of(out.makes)].back() += to_string(out.card) + " ";
  document.table(table);
  if (!result.outs.empty()) {
    const int unseen = card_count - query.hole.size() - query.board.size();
    document.paragraph(fmt::format("{} outs among {} unseen cards: {} on the next card.", result.outs.size(), unseen,
                                   percent(static_cast<double>(result.outs.size()) / unseen)));
  }
  return document;
}

void run(const Arguments& arguments) {
  if (arguments.has("pot") != arguments.has("to-call")) throw UsageError("--pot and --to-call go together");
  const bool priced = arguments.has("pot");
  const double pot = priced ? arguments.number("pot", 0, 1e15) : 0,
               to_call = priced ? arguments.number("to-call", 0, 1e15) : 0;
  OddsQuery query{.hole = parse_card_set(arguments.text("hole")),
                  .board = cards_of(arguments, "board"),
                  .opponents = static_cast<int>(arguments.integer("opponents", 1, max_players - 1)),
                  .method = equity_method_of(arguments),
                  .seed = seed_of(arguments)};
  if (arguments.has("samples")) query.samples = arguments.integer("samples", 1, max_count);

  const Odds result = odds(query, execution_of(arguments));

  Document document = describe(query, result);
  Json json = odds_json(result);
  json["break_even"] = json["call_ev"] = nullptr;
  if (priced) {
    const double value = call_value(result.strength.equity, pot, to_call);
    json["break_even"] = break_even(pot, to_call);
    json["call_ev"] = value;
    document.paragraph(
        fmt::format("Calling {:g} to win {:g} breaks even at {}. If nothing more is bet, the call is worth {}.",
                    to_call, pot, percent(break_even(pot, to_call)), signed_fixed(value, 2)));
  }
  Output(arguments).finish(document, json);
}

}  // namespace

Command odds_command() {
  return {.name = "odds",
          .summary = "a hand's strength, final classes, outs and pot odds",
          .options = std::vector<Option>{{"hole", "CARDS", "your two cards"},
                                         board_option(),
                                         {"opponents", "N", "unknown hands, 1 to 8", "1"},
                                         {"pot", "X", "the pot, with the bet to be called"},
                                         {"to-call", "Y", "that bet"}} +
                     equity_method_options() + std::vector<Option>{seed_option(), threads_option(), json_option()},
          .example = "--hole AhKh --board Qh7h2c9s --pot 120 --to-call 20",
          .run = run};
}

}  // namespace alphapo::app
