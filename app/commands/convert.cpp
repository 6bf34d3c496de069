#include <map>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {
namespace {

/// Gives each player the same new name in every hand.
class Renaming {
 public:
  explicit Renaming(const Arguments& arguments) : hides_all_(arguments.has("anonymize")) {
    for (const std::string& text : arguments.texts("rename")) {
      const std::size_t equals = text.rfind('=');
      if (equals == std::string::npos || equals == 0 || equals + 1 == text.size())
        throw UsageError("--rename takes OLD=NEW, not " + in_quotes(text));
      new_names_[text.substr(0, equals)] = text.substr(equals + 1);
    }
  }

  RecordedHand renamed(RecordedHand hand) {
    if (!hand.hero.empty()) {
      if (hides_all_) new_names_.try_emplace(hand.hero, "Hero");
      hand.hero = new_name(hand.hero);
    }
    for (std::string& name : hand.names) name = new_name(name);
    return hand;
  }

 private:
  std::string new_name(const std::string& name) {
    if (const auto found = new_names_.find(name); found != new_names_.end()) return found->second;
    return hides_all_ ? new_names_[name] = fmt::format("Player{}", ++hidden_) : name;
  }

  bool hides_all_;
  std::map<std::string, std::string> new_names_;
  std::int64_t hidden_ = 0;
};

void run_convert(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const bool holds_one = file_extension(out) == ".phh";
  const Execution execution = interruptible_execution_of(arguments);
  Renaming renaming(arguments);
  AtomicFile file(out);
  std::int64_t hands = 0;
  const auto write_hand = [&](const RecordedHand& hand) {
    if (execution.stopped()) throw Interrupted();
    if (++hands > 1 && holds_one) fail("a .phh file holds one hand; use .phhs for more");
    if (!holds_one) file.write(fmt::format("{}[{}]\n", hands > 1 ? "\n" : "", hands));
    file.write(format_recorded_phh(renaming.renamed(hand)));
  };

  const HistorySummary summary = read_hand_histories(arguments.operands(), write_hand, rules_for_history(arguments));

  for (const std::string& warning : summary.warnings) warn(arguments, "warning: " + warning);
  if (hands == 0) fail("there is no hand to convert, so {} was not written", out);
  file.commit();
  if (out == standard_stream) return;
  Document document;
  document.paragraph(fmt::format("Wrote {} hand(s) to {}.", with_commas(hands), out));
  for (const auto& [reason, count] : summary.skipped_by_reason)
    document.paragraph(fmt::format("{} more were skipped, because {}.", with_commas(count), reason));
  Output(arguments).finish(
      document, {{"hands", hands}, {"skipped", summary.skipped}, {"skipped_by_reason", summary.skipped_by_reason}});
}

}  // namespace

Command convert_command() {
  const std::vector<Option> own{
      output_option("out", "", "the .phhs file to write, or a .phh file for one hand"),
      {"anonymize", "", "call the hero Hero, and the others Player1, Player2 and so on"},
      {.name = "rename", .value = "OLD=NEW", .help = "give one player another name", .repeats = true},
      game_option("")};
  return {.name = "convert",
          .summary = "write hand histories as PHH",
          .operands = "FILE...",
          .min_operands = 1,
          .max_operands = any_number,
          .operand_role = Role::input,
          .details = "It reads what 'replay' reads. Amounts stay in the site's own money.",
          .options = own + table_options() + std::vector{json_option()},
          .example = "histories.zip --out hands.phhs --anonymize",
          .run = run_convert};
}

}  // namespace alphapo::app
