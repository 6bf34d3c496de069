#include "alphapo/train/tune.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

void run_tune_command(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const BotContext context = context_of(arguments);
  const bool limit = !context.rules.is_continue_or_fold();
  std::vector<std::string> opponents = arguments.texts("opponent");
  if (opponents.empty())
    opponents = limit ? std::vector<std::string>{"call", "raise", "random", "alphapo"}
                      : std::vector<std::string>{"call", "alphapo"};
  const TuneSettings settings{.rules = context.rules,
                              .start = profile_of(arguments),
                              .generations = static_cast<int>(arguments.integer("generations", 1, 100'000)),
                              .deals = arguments.integer("deals", 1, 1'000'000'000),
                              .test_deals = arguments.integer("test-deals", 2, max_count),
                              .seed = seed_of(arguments)};
  const Execution execution = interruptible_execution_of(arguments);

  const TuneResult result =
      run_tuning(settings, context.lookahead, players_of(arguments, opponents, context), execution);

  const bool saved = attempt_output(arguments, [&] { save_profile(result.profile, out); });
  const double scale = limit ? context.rules.mbb_per_chip() : 1;
  const auto cell = [&](const Estimate& chips) { return with_interval(chips.scaled(scale), limit ? 1 : 4); };
  Document document;
  document.paragraph(fmt::format("Against {}, on {} deals that the search never saw:", join(opponents, ", "),
                                 with_commas(result.test_deals)));
  document.table({{"", limit ? "mbb a hand" : "chips a game"},
                  {{"before", cell(result.before)}, {"after", cell(result.after)}, {"gain", cell(result.gain)}}});
  document.paragraph(fmt::format("The {} is {}significant. The profile {}.", result.gain.mean < 0 ? "loss" : "gain",
                                 result.gain.significant() ? "" : "not ",
                                 saved ? "is in " + out : "could not be saved"));
  Output(arguments).finish(document, {{"unit", limit ? "mbb_per_hand" : "chips_per_game"},
                                      {"before", result.before.mean * scale},
                                      {"after", result.after.mean * scale},
                                      {"ci95", result.gain.ci95 * scale},
                                      {"opponents", opponents}});
  if (result.failure) fail("{}; the profile is the best one so far", *result.failure);
}

}  // namespace

Command tune_command() {
  const TuneSettings defaults;
  return {
      .name = "tune",
      .summary = "fit AlphaPo's weights, thresholds and risk factor to some opponents",
      .details = "The opponents default to call and alphapo, and in limit games also raise and random.",
      .options = std::vector<Option>{output_option("out", ".toml", "where to write the profile"),
                                     {.name = "opponent",
                                      .value = "BOT",
                                      .help = "an opponent; may be given several times",
                                      .repeats = true,
                                      .role = Role::bot},
                                     {"generations", "N", "rounds of the search", std::to_string(defaults.generations)},
                                     {"deals", "N", "deals in each round", std::to_string(defaults.deals)},
                                     {"test-deals", "N", "fresh deals on which to measure the gain",
                                      std::to_string(defaults.test_deals)}} +
                 profile_options() + playing_options("continue-fold"),
      .example = "--game limit --opponent call --opponent raise --out tuned.toml",
      .run = run_tune_command};
}

}  // namespace alphapo::app
