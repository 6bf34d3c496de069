#include <fmt/core.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/bot/alphapo_bot.h"

namespace alphapo::app {
namespace {

void run(const Arguments& arguments) {
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  RiskProfile profile = profile_of(arguments);
  if (arguments.has("risk")) profile.risk = arguments.number("risk", 0, 1000);
  const CardSet hole = parse_card_set(arguments.text("hole"));
  const CardList board(parse_cards(arguments.has("board") ? arguments.text("board") : ""));
  require_disjoint(std::array{hole, board.set()});
  if (hole.size() != 2) fail("--hole needs 2 cards, not {}", hole.size());
  Betting betting(context.rules);
  while (!betting.finished() && context.rules.board_size(betting.street()) < board.size()) betting.apply(Action::call);
  if (context.rules.board_size(betting.street()) != board.size())
    fail("a board has 0, 3, 4 or 5 cards, not {}", board.size());

  AlphaPoBot bot(context.lookahead, profile);
  const View view{betting.to_act(), hole, board, betting};
  const ScoreBreakdown score = *bot.explain(view).score;
  const std::string decision = bot.act(view).fold > 0 ? "fold" : "continue";

  Document document;
  Table table{{"class", "completions", "F", "term"}};
  for (int c = 0; c < class_count; ++c) {
    table.add({std::string(class_names[c]), with_commas(score.frequencies.counts[c]),
               percent(score.frequencies.share(c), 3), fixed(score.terms[c], 4)});
  }
  document.table(table);
  document.paragraph(fmt::format("Score {:.4f}, threshold {:.4f}: {}", score.score, score.threshold, decision));
  output.finish(document, {{"street", street_name(betting.street())},
                           {"completions", score.frequencies.completions()},
                           {"frequencies", score.frequencies.counts},
                           {"terms", score.terms},
                           {"score", score.score},
                           {"threshold", score.threshold},
                           {"decision", decision}});
}

}  // namespace

Command decide_command() {
  return {.name = "decide",
          .summary = "show what a bot does with a hand, and why",
          .options = std::vector<Option>{{"hole", "CARDS", "the bot's own cards"},
                                         {"board", "CARDS", "the board so far"},
                                         {"risk", "R", "AlphaPo's risk factor"}} +
                     profile_options() +
                     std::vector<Option>{game_option("continue-fold"), model_option(), threads_option(), json_option()},
          .example = "--hole AhKh --board Qh7h2c --risk 0.5",
          .run = run};
}

}  // namespace alphapo::app
