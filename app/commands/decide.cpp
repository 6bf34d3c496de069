#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/card_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/questions/command_line_form.h"
#include "alphapo/app/questions/decision_question.h"
#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/preflop_chart.h"
#include "alphapo/bot/alphapo_bot.h"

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

Json legal_json(const LegalMoves& legal) {
  Json json;
  json["fold"] = legal.fold;
  json["call"] = legal.call;
  json["min_raise_to"] = legal.raise ? Json(legal.min_raise_to) : Json();
  json["max_raise_to"] = legal.raise ? Json(legal.max_raise_to) : Json();
  return json;
}

Json decision_json(const Betting& betting, const DecisionAnswer& answer) {
  const std::optional<ScoreBreakdown>& score = answer.advice.explanation.score;
  Json json = advice_json(answer.advice);
  json["street"] = street_name(betting.street());
  json["legal"] = legal_json(betting.legal());
  add_raises(json, answer.advice, betting);
  if (score) add_score(json, *score);
  if (answer.exact) json["exact_frequencies"] = answer.exact->counts;
  json["decision"] = answer.decision;
  return json;
}

void run_chart(const Arguments& arguments) {
  for (const char* const option : {"hole", "board"}) arguments.exclude("chart", option);
  const BotContext context = context_of(arguments);
  const std::unique_ptr<Bot> bot = bot_of(arguments, context);
  Document document;
  Json json;
  if (arguments.has("history") || context.rules.is_continue_or_fold()) {
    const Betting betting = read_history(CommandLineForm(arguments), context.rules, 0);
    describe_preflop_chart(document, json, *bot, betting, seed_of(arguments));
  } else {
    describe_openings(document, json, *bot, context.rules, seed_of(arguments));
  }
  Output(arguments).finish(document, json);
}

void run_decide_command(const Arguments& arguments) {
  if (arguments.has("chart")) return run_chart(arguments);
  const BotContext context = context_of(arguments);
  const DecisionQuestion question = read_decision_question(CommandLineForm(arguments), context.rules);

  const DecisionAnswer answer = answer_to(question, *bot_of(arguments, context));

  Document document;
  describe_advice(document, answer.advice, question.betting, answer.exact);
  Output(arguments).finish(document, decision_json(question.betting, answer));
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
