#include "alphapo/train/solve.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/long_run_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/eval/exploit.h"

namespace alphapo::app {
namespace {

void run_solve_command(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  SolveSettings settings{.rules = rules_of(arguments),
                         .buckets = static_cast<int>(arguments.integer("buckets", 1, 20'000))};

  const Solution solution = run_resumably(arguments, settings, solve);

  const bool saved = attempt_output(arguments, [&] { solution.strategy.save(out); });
  Document document;
  const std::string advice = saved ? " Play the result as equilibrium:strategy=" + out : "";
  document.paragraph(
      fmt::format("{} iterations of {}.{}", with_commas(solution.iterations), settings.rules.name, advice));
  Json json{{"iterations", solution.iterations}, {"value", nullptr}, {"exploitability", nullptr}};
  if (solution.value) {
    const double exploitability =
        exploit({"solution", [&] { return make_equilibrium_bot(solution.strategy); }}, {settings.rules}).chips.mean;
    json.update({{"value", *solution.value}, {"exploitability", exploitability}});
    document.paragraph(fmt::format("The first to act wins {} chips a hand. A best response wins {}.",
                                   signed_fixed(*solution.value, 6), fixed(exploitability, 6)));
  }
  Output(arguments).finish(document, json);
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "self-play toward a Nash equilibrium",
          .details =
              "Hold'em is solved over a card abstraction, so the result is an approximation. Its threads share tables\n"
              "without locks: a seed repeats its result with --threads 1 only.",
          .options =
              std::vector<Option>{output_option("out", ".safetensors", "where to write the strategy"),
                                  game_option("limit"),
                                  {"buckets", "N", "hold'em: buckets on each street after the flop",
                                   std::to_string(SolveSettings().buckets)}} +
              long_run_options("5,000 for a small game, 200,000,000 for hold'em", SolveSettings().checkpoint_seconds) +
              std::vector{seed_option(), threads_option(), json_option()},
          .example = "--game leduc --out leduc.safetensors",
          .run = run_solve_command,
          .further_files = default_checkpoint};
}

}  // namespace alphapo::app
