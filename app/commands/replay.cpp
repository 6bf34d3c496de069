#include "alphapo/eval/replay.h"

#include <utility>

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

std::string describe_refusal(const RefusedHand& hand) {
  return fmt::format("line {}, place {}: {}", hand.line, hand.place, hand.reason);
}

void describe_refusals(Document& document, const ReplayResult& result) {
  const std::size_t listed = std::min(result.refused.size(), ReplayResult::max_listed);
  document.paragraph(fmt::format("{} more were refused{}:", with_commas(result.refusals),
                                 std::cmp_less(listed, result.refusals) ? ", of which these are the first" : ""));
  const bool has_many_files = result.refused.front().file != result.refused.back().file;
  std::string lines;
  for (const RefusedHand& hand : std::span(result.refused).first(listed))
    lines += printable((has_many_files ? hand.file + ", " : "") + describe_refusal(hand)) + "\n";
  document.sketch(lines);
}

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
  if (result.refusals > 0) describe_refusals(document, result);
  return document;
}

Json replay_json(const ReplayResult& result, const std::string& story) {
  Json json;
  json["hands"] = result.hands;
  json["skipped"] = result.skipped;
  json["skipped_by_reason"] = result.skipped_by_reason;
  // One by one, each name would be looked for among all those before it.
  json["totals"] = Json::object_t(result.totals.begin(), result.totals.end());
  json["rake"] = result.rake;
  json["mismatches"] = result.mismatches;
  json["mismatch_details"] = result.listed_mismatches;
  json["refusals"] = result.refusals;
  json["refused"] = Json::array();
  for (const RefusedHand& hand : result.refused) {
    Json& entry = json["refused"].emplace_back();
    entry["file"] = hand.file;
    entry["line"] = hand.line;
    entry["place"] = hand.place;
    entry["reason"] = hand.reason;
  }
  json["warnings"] = result.warnings;
  if (!story.empty()) json["story"] = story;
  return json;
}

/// Picks out the hand that --hand or --place asks for.
class WantedHand {
 public:
  explicit WantedHand(const Arguments& arguments) {
    if (arguments.has("hand") && arguments.has("place")) throw UsageError("give --hand or --place, not both");
    if (arguments.has("hand")) number_ = arguments.integer("hand", 0, max_count);
    if (arguments.has("place")) place_ = arguments.integer("place", 1, max_count);
  }

  void consider(const RecordedHand& hand) {
    if (hand.played.number != number_ && hand.place != place_) return;
    if (++found_ > 1) return;
    story_ = hand_story(hand);
    file_ = hand.file;
  }

  /// Empty if none was asked for. Throws if the file has no such hand that can be told.
  const std::string& story(const Arguments& arguments, const ReplayResult& result) const {
    const std::string path = join(arguments.operands(), ", ");
    if (found_ > 1 && place_) {
      warn(arguments, fmt::format("warning: {} files have a hand at that place, and this is from {}", found_, file_));
    } else if (found_ > 1) {
      warn(arguments, fmt::format("warning: {} hands are numbered {}, and this is the first; --place tells any of them",
                                  with_commas(found_), *number_));
    }
    if (number_ && found_ == 0) fail("{} has no hand numbered {}", path, *number_);
    if (place_ && found_ == 0) refuse_place(path, result);
    return story_;
  }

 private:
  [[noreturn]] void refuse_place(const std::string& path, const ReplayResult& result) const {
    const std::int64_t in_file = result.hands + result.skipped + result.refusals;
    if (*place_ > in_file) fail("{} has {} hand(s), and so none at place {}", path, with_commas(in_file), *place_);
    const auto refused = std::ranges::find(result.refused, *place_, &RefusedHand::place);
    if (refused != result.refused.end()) fail("{}: {}", path, describe_refusal(*refused));
    fail("{}: the hand at place {} was skipped", path, *place_);
  }

  std::optional<std::int64_t> number_;
  std::optional<std::int64_t> place_;
  std::int64_t found_ = 0;
  std::string story_;
  std::string file_;
};

void run_replay_command(const Arguments& arguments) {
  const std::string path = join(arguments.operands(), ", ");
  WantedHand wanted(arguments);
  const auto on_hand = [&](const RecordedHand& hand) { wanted.consider(hand); };

  const ReplayResult result = replay_histories(arguments.operands(), on_hand, rules_for_history(arguments));

  for (const std::string& warning : result.warnings) warn(arguments, "warning: " + warning);
  const std::string& story = wanted.story(arguments, result);
  Output(arguments).finish(describe_replay(result, story), replay_json(result, story));
  if (result.refusals > 0) {
    const RefusedHand& first = result.refused[0];
    fail("{}:{}: {} ({} hand(s) refused, of which this is the first)", first.file, first.line, first.reason,
         with_commas(result.refusals));
  }
  if (result.mismatches > 0)
    fail("{}: {} mismatch(es); the first is {}", path, with_commas(result.mismatches), result.listed_mismatches[0]);
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .summary = "recompute every payoff of some hand histories",
      .operands = "FILE...",
      .min_operands = 1,
      .max_operands = any_number,
      .operand_role = Role::input,
      .details =
          "It reads PokerStars, GGPoker, Ignition, Bovada, Open Hand History, PHH and ACPC files, folders and .zip "
          "files.\n"
          "The exit status is 1 if a stated payoff is wrong, or if a hand breaks our rules. Without --game, an ACPC\n"
          "log follows the game that it names, or else limit. PHH hands bring their own rules.",
      .options = table_options() +
                 std::vector<Option>{game_option(""),
                                     {"hand", "N", "also tell the story of the hand with this number"},
                                     {"place", "N", "also tell the story of the Nth hand of the file, from 1"},
                                     json_option()},
      .example = "hands.log --hand 12",
      .run = run_replay_command};
}

}  // namespace alphapo::app
