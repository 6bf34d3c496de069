#include <thread>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/server/server.h"

namespace alphapo::app {
namespace {

void run_serve_command(const Arguments& arguments) {
  catch_interrupts();
  std::vector<std::string> bots = arguments.texts("bot");
  // `--bot` takes one word, so the bots after it arrive as operands.
  if (bots.empty() && !arguments.operands().empty()) throw UsageError("name your own bots after --bot");
  bots.insert(bots.end(), arguments.operands().begin(), arguments.operands().end());
  const std::optional<Classifier> classifier = classifier_of(arguments);
  Opponents opponents(lookahead_of(arguments, classifier), interrupt_flag());
  for (const std::string& bot : bots) opponents.add(bot, all_bots(arguments));

  Server server(static_cast<int>(arguments.integer("port", 0, 65'535)), opponents,
                arguments.has("seed") ? std::optional(seed_of(arguments)) : std::nullopt, scorer_of(classifier));
  const std::string url = fmt::format("http://127.0.0.1:{}/", server.port());
  print(arguments.has("json") ? to_text({{"url", url}}) + "\n" : "The table is at " + url + "\nCtrl-C stops it.\n");
  while (!was_interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
  server.close();
}

}  // namespace

Command serve_command() {
  Option bots = bot_option("bot", "your own bots, which the page then offers too");
  bots.value = "BOT...";
  bots.repeats = true;
  return {.name = "serve",
          .summary = "a page to play, review, solve and drill in",
          .max_operands = any_number,
          .operand_role = Role::bot,
          .options = {{"port", "N", "on 127.0.0.1; 0 picks a free one", "8550"},
                      {"seed", "N", "repeat the same cards (default: new ones each time)"},
                      bots,
                      timeout_option(),
                      model_option(),
                      threads_option(),
                      json_option()},
          .example = "--bot 'run:python3 my_bot.py'",
          .run = run_serve_command};
}

}  // namespace alphapo::app
