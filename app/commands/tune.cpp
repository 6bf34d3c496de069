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

std::vector<std::string> tuning_opponents_of(const Arguments& arguments, const Rules& rules) {
  if (arguments.has("opponent")) return arguments.texts("opponent");
  if (rules.is_continue_or_fold()) return {"call", "alphapo"};
  return {"call", "raise", "random", "alphapo"};
}

TuneSettings tune_settings_of(const Arguments& arguments, const Rules& rules) {
  return {.rules = rules,
          .start = profile_of(arguments),
          .generations = static_cast<int>(arguments.integer("generations", 1, 100'000)),
          .deals = arguments.integer("deals", 1, 1'000'000'000),
          .test_deals = arguments.integer("test-deals", 2, max_count),
          .seed = seed_of(arguments)};
}

/// What winnings are counted in. The paper's game has no blinds, so there it is chips.
struct WinningsUnit {
  const char* title;
  const char* key;
  double per_chip;
  int decimals;
};

WinningsUnit winnings_unit(const Rules& rules) {
  if (rules.is_continue_or_fold()) return {"chips a game", "chips_per_game", 1, 4};
  return {"mbb a hand", "mbb_per_hand", rules.mbb_per_chip(), 1};
}

/// `profile_fate` ends the sentence "The profile...".
Document describe_tuning(const std::vector<std::string>& opponents, const WinningsUnit& unit, const TuneResult& result,
                         const std::string& profile_fate) {
  const auto cell = [&](const Estimate& chips) { return with_interval(chips.scaled(unit.per_chip), unit.decimals); };
  TextTable table{{"", unit.title}};
  table.add({"before", cell(result.before)});
  table.add({"after", cell(result.after)});
  table.add({"gain", cell(result.gain)});

  Document document;
  document.paragraph(fmt::format("Against {}, on {} deals that the search never saw:", join(opponents, ", "),
                                 with_commas(result.test_deals)));
  document.table(table);
  document.paragraph(fmt::format("The {} is {}significant. The profile {}.", result.gain.mean < 0 ? "loss" : "gain",
                                 result.gain.significant() ? "" : "not ", profile_fate));
  return document;
}

Json tuning_json(const std::vector<std::string>& opponents, const WinningsUnit& unit, const TuneResult& result) {
  Json json;
  json["unit"] = unit.key;
  json["before"] = result.before.mean * unit.per_chip;
  json["after"] = result.after.mean * unit.per_chip;
  json["ci95"] = result.gain.ci95 * unit.per_chip;
  json["opponents"] = opponents;
  return json;
}

void run_tune_command(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const BotContext context = context_of(arguments);
  const std::vector<std::string> opponents = tuning_opponents_of(arguments, context.rules);
  const TuneSettings settings = tune_settings_of(arguments, context.rules);
  const Execution execution = interruptible_execution_of(arguments);

  const TuneResult result =
      run_tuning(settings, context.lookahead, players_of(arguments, opponents, context), execution);

  const bool saved = attempt_output(arguments, [&] { save_profile(result.profile, out); });
  const WinningsUnit unit = winnings_unit(context.rules);
  const Document document = describe_tuning(opponents, unit, result, saved ? "is in " + out : "could not be saved");
  Output(arguments).finish(document, tuning_json(opponents, unit, result));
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
