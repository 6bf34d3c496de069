#include "alphapo/eval/replay.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// `story` is empty unless one was asked for.
Document describe_replay(const ReplayResult& result, const std::string& story) {
  Document document;
  if (!story.empty()) document.sketch(story);
  TextTable totals{{"player", "chips"}};
  for (const auto& [name, chips] : result.totals) totals.add({name, fmt::format("{:+.12g}", chips)});
  document.table(totals);
  document.paragraph(
      fmt::format("{} hands, {} mismatches.", with_commas(result.hands), with_commas(result.mismatches)));
  if (result.skipped > 0) document.paragraph(fmt::format("{} more were skipped.", with_commas(result.skipped)));
  if (result.rake > 0)
    document.paragraph(fmt::format("The winners paid {:.12g} of rake, which these totals leave out.", result.rake));
  if (result.mismatches > 0) document.sketch(join(result.listed_mismatches, "\n") + "\n");
  return document;
}

Json replay_json(const ReplayResult& result, const std::string& story) {
  Json json;
  json["hands"] = result.hands;
  json["skipped"] = result.skipped;
  json["totals"] = result.totals;
  json["rake"] = result.rake;
  json["mismatches"] = result.mismatches;
  json["mismatch_details"] = result.listed_mismatches;
  json["warnings"] = result.warnings;
  if (!story.empty()) json["story"] = story;
  return json;
}

void run_replay_command(const Arguments& arguments) {
  const std::string& path = arguments.operands()[0];
  std::optional<std::int64_t> wanted;
  if (arguments.has("hand")) wanted = arguments.integer("hand", 0, max_count);
  std::string story;
  const auto on_hand = [&](const RecordedHand& hand) {
    if (hand.played.number == wanted && story.empty()) story = hand_story(hand.played, hand.names, hand.chip);
  };

  const ReplayResult result = replay_hands(path, on_hand, rules_for_history(arguments));

  if (wanted && story.empty()) fail("{} has no hand numbered {}", path, *wanted);
  for (const std::string& warning : result.warnings) warn(arguments, "warning: " + warning);
  Output(arguments).finish(describe_replay(result, story), replay_json(result, story));
  if (result.mismatches > 0)
    fail("{}: {} mismatch(es); the first is {}", path, with_commas(result.mismatches), result.listed_mismatches[0]);
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .summary = "recompute every payoff of an ACPC log or a PHH file",
          .operands = "FILE",
          .min_operands = 1,
          .max_operands = 1,
          .operand_role = Role::input,
          .details =
              "The exit status is 1 if a stated payoff is wrong. Without --game, an ACPC log follows the game that it\n"
              "names, or else limit. PHH hands bring their own rules.",
          .options =
              table_options() + std::vector<Option>{game_option(""),
                                                    {"hand", "N", "also tell the story of the hand with this number"},
                                                    json_option()},
          .example = "hands.log --hand 12",
          .run = run_replay_command};
}

}  // namespace alphapo::app
