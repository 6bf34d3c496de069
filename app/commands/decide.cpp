#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/preflop_chart.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {
namespace {

std::unique_ptr<Bot> bot_of(const Arguments& arguments, const BotContext& context) {
  const std::vector<Option> tuning = profile_options() + std::vector<Option>{{"risk"}};
  const Player player = all_bots(arguments).player(arguments.text("bot"), context);
  if (player.name != "alphapo") {
    for (const Option& option : tuning) arguments.exclude("bot", option.name);
    return player.make();
  }
  RiskProfile profile = profile_of(arguments);
  if (arguments.has("risk")) profile.risk = arguments.number("risk", 0, 1000);
  return make_alphapo_bot(context.lookahead, profile);
}

/// Without `--history`, both players have checked or called up to the board's street.
Betting betting_of(const Arguments& arguments, const Rules& rules, int board_size) {
  if (arguments.has("history")) return {rules, arguments.text("history")};
  Betting betting(rules);
  while (!betting.finished() && rules.board_size(betting.street()) < board_size) betting.apply(Action::call);
  if (rules.board_size(betting.street()) != board_size) {
    std::vector<std::string> sizes(rules.street_count());
    for (int street = 0; street < rules.street_count(); ++street)
      sizes[street] = std::to_string(rules.board_size(street));
    fail("a board has {} cards, not {}", join_choices(sizes), board_size);
  }
  if (rules.is_continue_or_fold()) betting.apply(Action::call);  // in the paper's game the opponent decides first
  return betting;
}

Json legal_json(const LegalMoves& legal) {
  const auto bound = [&](int total) { return legal.raise ? Json(total) : Json(); };
  return {{"fold", legal.fold},
          {"call", legal.call},
          {"min_raise_to", bound(legal.min_raise_to)},
          {"max_raise_to", bound(legal.max_raise_to)}};
}

Json raises_json(const Advice& advice) {
  Json raises = Json::array();
  for (const RaiseSize& size : advice.sizes)
    raises.push_back({{"to", size.to}, {"probability", size.share * advice.mix.raise}});
  return raises;
}

void run_chart(const Arguments& arguments) {
  for (const char* const option : {"hole", "board"}) arguments.exclude("chart", option);
  const BotContext context = context_of(arguments);
  Document document;
  Json json;
  const std::unique_ptr<Bot> bot = bot_of(arguments, context);
  if (arguments.has("history") || context.rules.is_continue_or_fold()) {
    describe_preflop_chart(document, json, *bot, betting_of(arguments, context.rules, 0), seed_of(arguments));
  } else {
    describe_openings(document, json, *bot, context.rules, seed_of(arguments));
  }
  Output(arguments).finish(document, json);
}

void run_decide_command(const Arguments& arguments) {
  if (arguments.has("chart")) return run_chart(arguments);
  const BotContext context = context_of(arguments);
  const CardSet hole = parse_card_set(arguments.text("hole"));
  const CardList board(parse_cards(arguments.has("board") ? arguments.text("board") : ""));
  const Betting betting = betting_of(arguments, context.rules, board.size());

  const Advice advice =
      consult(*bot_of(arguments, context), {betting.to_act(), hole, board, betting}, seed_of(arguments));

  std::optional<ClassFrequencies> exact;
  if (advice.explanation.score) exact = {final_class_counts(hole | board.set())};
  Document document;
  describe_advice(document, advice, betting, exact);
  Json json = advice_json(advice);
  json["street"] = street_name(betting.street());
  json["legal"] = legal_json(betting.legal());
  json["raises"] = raises_json(advice);
  if (advice.explanation.score) {
    for (const char* const key : {"completions", "frequencies", "terms", "score", "threshold"})
      json[key] = Json(json["explanation"][key]);
    json["exact_frequencies"] = exact->counts;
  }
  const Action likeliest = advice.mix.likeliest();
  json["decision"] =
      likeliest == Action::call && context.rules.is_continue_or_fold() ? "continue" : action_name(likeliest);
  Output(arguments).finish(document, json);
}

}  // namespace

Command decide_command() {
  return {.name = "decide",
          .summary = "show what a bot does with a hand, and why",
          .options =
              std::vector<Option>{
                  {"hole", "CARDS", "the bot's own cards"},
                  board_option(),
                  {"history", "BETTING", "the betting so far, such as rc/cr or r250c/r600 (default: checks and calls)"},
                  {"chart", "", "show all 169 starting hands; without --history, for each seat as it opens"},
                  bot_option("bot", "whom to ask", "alphapo"),
                  {"risk", "R", "AlphaPo's risk factor"}} +
              profile_options() + table_options() + playing_options("continue-fold"),
          .example = "--game limit --hole AhKh --board Qh7h2c --history rc/cr",
          .run = run_decide_command};
}

}  // namespace alphapo::app
