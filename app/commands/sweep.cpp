#include "alphapo/eval/sweep.h"

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/report/paper_report.h"
#include "alphapo/app/report/sweep_report.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t max_risk_values = 1000;

bool sweeps_other_bot(const Arguments& arguments) { return arguments.text("bot") != "alphapo"; }

/// The bot of `--bot` at each risk value.
std::vector<Player> players_by_risk(const Arguments& arguments, const std::vector<double>& risks,
                                    const BotContext& context) {
  const BotRegistry registry = all_bots(arguments);
  const std::string& bot = arguments.text("bot");
  const char joiner = bot.find(':') == std::string::npos ? ':' : ',';
  std::vector<Player> players;
  players.reserve(risks.size());
  for (const double risk : risks)
    players.push_back(registry.player(fmt::format("{}{}risk={}", bot, joiner, risk), context));
  return players;
}

SweepReport play(const Arguments& arguments, const SweepSettings& settings, const BotContext& context,
                 const Execution& execution) {
  if (arguments.has("round-robin")) {
    const RoundRobinResult result = run_round_robin(settings, context.lookahead, execution);
    if (result.deals == 0) throw Interrupted();
    return describe_round_robin(result, settings);
  }
  const Player opponent = all_bots(arguments).player(arguments.text("opponent"), context);
  const bool other_bot = sweeps_other_bot(arguments);
  const SweepResult result =
      other_bot ? run_sweep(settings, players_by_risk(arguments, settings.risks, context), opponent, execution)
                : run_sweep(settings, context.lookahead, opponent, execution);
  if (result.rows[0].games() == 0) throw Error(result.failure.value_or("interrupted"));
  const std::string bot = other_bot ? arguments.text("bot") : "AlphaPo with " + model_name(arguments);
  const std::string profile = arguments.has("profile") ? " and the profile " + arguments.text("profile") : "";
  return describe_sweep(result, settings,
                        fmt::format("Risk-factor sweep: {}{}, against {}", bot, profile, opponent.name));
}

void run_sweep_command(const Arguments& arguments) {
  arguments.exclude("round-robin", "opponent");
  if (sweeps_other_bot(arguments)) {
    arguments.exclude("bot", "round-robin");
    for (const Option& option : profile_options()) arguments.exclude("bot", option.name);
  }
  const Output output(arguments);
  const BotContext context = context_of(arguments);
  const ClusterMembership membership(arguments.host());
  Execution execution = interruptible_execution_of(arguments);
  execution.cluster = membership.cluster();
  SweepSettings settings{.rules = context.rules,
                         .profile = profile_of(arguments),
                         .games = arguments.integer("games", 1, max_count),
                         .seed = seed_of(arguments),
                         .both_seats = arguments.has("both-seats")};
  if (arguments.has("risk")) settings.risks = arguments.numbers("risk", 0, 1000);
  if (settings.risks.size() > max_risk_values)
    throw UsageError(fmt::format("--risk takes at most {} values", max_risk_values));

  SweepReport report = play(arguments, settings, context, execution);
  // Another bot may mean something else by its risk, and its profile is not known here.
  if (!sweeps_other_bot(arguments))
    report.document.preface(explain_decision_function(settings.profile, settings.rules));

  if (!execution.cluster.leads()) return;
  if (arguments.has("csv")) attempt_output(arguments, [&] { write_file(arguments.text("csv"), report.csv); });
  output.finish(report.document, report.json);
  if (report.failure) fail("{}; the figures cover the games so far", *report.failure);
}

}  // namespace

Command sweep_command() {
  return {.name = "sweep",
          .summary = "play AlphaPo at a range of risk factors, on the same deals",
          .details = "Ctrl-C reports the games so far.",
          .options = std::vector<Option>{{"risk", "R,R,...", "the risk values (default: 0.1 to 1.0 in steps of 0.1)"},
                                         {"games", "N", "games for each risk value", "200000"},
                                         bot_option("bot", "whose risk factor to sweep", "alphapo"),
                                         bot_option("opponent", "who sits in the first seat", "call"),
                                         {"both-seats", "",
                                          "play each deal from both seats, which cancels the seat's advantage"},
                                         {"round-robin", "", "play every risk value against every other instead"},
                                         output_option("csv", ".csv", "also write the results as CSV")} +
                     profile_options() + playing_options("continue-fold") +
                     report_options({"sweep-chips", "sweep-outcomes", "sweep-behind", "sweep-swings", "cross-table"}),
          .example = "--profile graded --games 1000000",
          .run = run_sweep_command};
}

}  // namespace alphapo::app
