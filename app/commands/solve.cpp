#include "alphapo/train/solve.h"

#include <filesystem>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/eval/exploit.h"

namespace alphapo::app {
namespace {

Solution solve_or_explain(const SolveSettings& settings, const Execution& execution) {
  try {
    return solve(settings, execution);
  } catch (const Interrupted&) {
    if (!std::filesystem::exists(settings.checkpoint)) throw;
    fail("interrupted; add --resume to go on from {}", settings.checkpoint);
  }
}

/// Beside the output, unless that is a device or a pipe.
std::string checkpoint_of(const Arguments& arguments) {
  if (arguments.has("checkpoint")) return arguments.text("checkpoint");
  const std::string& out = arguments.text("out");
  return is_written_directly(out) ? "" : out + ".checkpoint";
}

std::vector<NamedFile> default_checkpoint(const Arguments& arguments) {
  if (arguments.has("checkpoint") || checkpoint_of(arguments).empty()) return {};
  return {{"the checkpoint", checkpoint_of(arguments), true}};
}

void run(const Arguments& arguments) {
  arguments.exclude("iterations", "minutes");
  const std::string& out = arguments.text("out");
  const SolveSettings settings{
      .rules = rules_of(arguments),
      .iterations = arguments.has("iterations") ? arguments.integer("iterations", 1, max_count) : 0,
      .minutes = arguments.has("minutes") ? arguments.number("minutes", 1e-4, 1e7) : 0,
      .buckets = static_cast<int>(arguments.integer("buckets", 1, 20'000)),
      .seed = seed_of(arguments),
      .checkpoint = checkpoint_of(arguments),
      .checkpoint_seconds = arguments.number("checkpoint-seconds", 0, 1e9),
      .resume = arguments.has("resume")};

  const Solution solution = solve_or_explain(settings, interruptible_execution_of(arguments));

  const bool saved = attempt_output([&] { solution.strategy.save(out); });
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
  return {
      .name = "solve",
      .summary = "self-play toward a Nash equilibrium",
      .details =
          "Hold'em is solved over a card abstraction, so the result is an approximation. Its threads share tables\n"
          "without locks: a seed repeats its result with --threads 1 only.",
      .options = {output_option("out", ".safetensors", "where to write the strategy"),
                  game_option("limit"),
                  {"iterations", "N", "in all (default: 5,000 for a small game, 200,000,000 for hold'em)"},
                  {"minutes", "M", "iterate for this long instead"},
                  {"buckets", "N", "hold'em: buckets on each street after the flop",
                   std::to_string(SolveSettings().buckets)},
                  {"resume", "", "go on from the checkpoint"},
                  output_option("checkpoint", "",
                                "where to keep the work so far (default: the output's name with .checkpoint)"),
                  {"checkpoint-seconds", "S", "how often to write it", fixed(SolveSettings().checkpoint_seconds, 0)},
                  seed_option(),
                  threads_option(),
                  json_option()},
      .example = "--game leduc --out leduc.safetensors",
      .run = run,
      .further_files = default_checkpoint};
}

}  // namespace alphapo::app
