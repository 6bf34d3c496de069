#include "alphapo/eval/audit.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/audit_report.h"
#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"

namespace alphapo::app {
namespace {

constexpr std::array<double, 5> usual_depths{3, 10, 25, 100, 250};
constexpr std::size_t most_depths = 30;

/// None if the audit is at the one table that the other options set.
std::vector<double> depths_of(const Arguments& arguments, const Rules& rules) {
  arguments.exclude("at", "stack");
  arguments.exclude("at", "stacks");
  if (arguments.has("at")) {
    std::vector<double> depths = arguments.numbers("at", 1, max_chips);
    std::ranges::sort(depths);
    depths.erase(std::unique(depths.begin(), depths.end()), depths.end());
    if (depths.size() > most_depths) throw UsageError(fmt::format("--at takes at most {} depths", most_depths));
    return depths;
  }
  const bool is_built_in = to_lower(arguments.text("game")) == rules.name;
  if (!is_built_in || rules.structure == Structure::limit || arguments.has("stack") || arguments.has("stacks"))
    return {};
  return {usual_depths.begin(), usual_depths.end()};
}

/// The options that set the table, for commands to paste.
std::string table_words_of(const Arguments& arguments, const Rules& rules) {
  std::string words = "--game " + shell_word(arguments.text("game"));
  if (rules.seats() != seat_count) words += fmt::format(" --seats {}", rules.seats());
  for (const char* const option : {"stack", "stacks", "ante", "model"}) {
    if (arguments.has(option)) words += fmt::format(" --{} {}", option, shell_word(arguments.text(option)));
  }
  return words;
}

/// A depth at which the bot does not play gets a note, unless it plays at none.
AuditSubject audit_subject_of(const Arguments& arguments, std::vector<std::string>& notes) {
  const BotRegistry registry = all_bots(arguments);
  BotContext context = context_of(arguments);
  const std::string words = table_words_of(arguments, context.rules);
  AuditSubject subject{.bot = std::string(trim(arguments.operands()[0]))};
  const auto add_table = [&](const std::string& table_words) {
    const Player player = registry.player(subject.bot, context);
    Referee::admit(*player.make(), player.name, context.rules);
    subject.tables.push_back({context.rules, player});
    subject.table_words.push_back(table_words);
  };

  const std::vector<double> depths = depths_of(arguments, context.rules);
  if (depths.empty()) add_table(words);
  for (const double depth : depths) {
    context.rules = rules_at_depth(arguments, depth);
    try {
      add_table(fmt::format("{} --stack {}", words, depth));
    } catch (const Error& refusal) {
      if (subject.tables.empty() && depth == depths.back()) throw;
      notes.push_back(fmt::format("{} big blinds were skipped: {}.", depth, refusal.what()));
    }
  }
  return subject;
}

AuditSettings audit_settings_of(const Arguments& arguments) {
  const auto count_of = [&](const char* option) {
    return arguments.has(option) ? std::optional(arguments.integer(option, 0, max_count)) : std::nullopt;
  };
  AuditSettings settings{.situations = count_of("situations"),
                         .hands = count_of("hands"),
                         .response_hands = count_of("response-hands"),
                         .seed = seed_of(arguments)};
  // Whoever asks for short matches wants a short audit.
  constexpr int probe_hands_a_response_hand = 3;
  if (settings.hands && !settings.response_hands)
    settings.response_hands = (*settings.hands + probe_hands_a_response_hand - 1) / probe_hands_a_response_hand;
  return settings;
}

void run_audit_command(const Arguments& arguments) {
  const Output output(arguments);
  std::vector<std::string> notes;
  const AuditSubject subject = audit_subject_of(arguments, notes);
  const AuditSettings settings = audit_settings_of(arguments);

  Audit result = audit(subject.tables, settings, interruptible_execution_of(arguments));

  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  const bool has_findings = !result.blunders.empty() || !result.probes.empty();
  if (has_findings || !result.failure) output.finish(describe_audit(subject, result), audit_json(subject, result));
  if (result.failure)
    fail("{}{}", *result.failure, has_findings ? ". The audit ended there, and what it had finished is kept." : "");
}

}  // namespace

Command audit_command() {
  const std::string at_help = fmt::format("the stack depths, in big blinds (default in no-limit and pot-limit: {})",
                                          fmt::join(usual_depths, ","));
  return {.name = "audit",
          .summary = "find where a bot leaks: blunders, simple opponents that beat it, and a local best response",
          .operands = "BOT",
          .min_operands = 1,
          .max_operands = 1,
          .operand_role = Role::bot,
          .details =
              "A bot without leaks passes in at least 95% of runs. A count of 0 leaves its part out.\n"
              "Ctrl-C reports what is finished.",
          .options =
              std::vector<Option>{
                  {"at", "N,N,...", at_help},
                  {"situations", "N", "for each kind of blunder at each depth (default: 1000)"},
                  {"hands", "N", "against each probe at each depth (default: 6000)"},
                  {"response-hands", "N", "against the local best response (default: a third of --hands)"}} +
              table_options() + playing_options("limit") + report_options({"blunders", "probes", "local-response"}),
          .example = "neural --game no-limit --at 10,100 --report audit.html",
          .run = run_audit_command};
}

}  // namespace alphapo::app
