#include "alphapo/eval/sweep.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/cluster.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/output_path.h"
#include "alphapo/app/commands/commands.h"
#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/cross_table.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/base/internal/file.h"
#include "alphapo/base/internal/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t max_risk_values = 1000;

struct Findings {
  Document document;
  Json json;
  std::string csv;
};

std::string csv_number(double value) { return std::isnan(value) ? "" : fmt::format("{}", value); }

void add_charts(Document& document, std::vector<SweepRow> rows) {
  std::ranges::sort(rows, {}, &SweepRow::risk);
  Series chips{.markers = true};
  std::vector<Series> shares{{"wins", {}, true}, {"folds", {}, true}};
  for (const SweepRow& row : rows) {
    const Estimate folds = estimate_share(row.folds, row.games());
    chips.points.push_back({row.risk, row.chips.mean(), row.chips.estimate().ci95});
    shares[0].points.push_back({row.risk, 100 * row.win_rate().mean, 100 * row.win_rate().ci95});
    shares[1].points.push_back({row.risk, 100 * folds.mean, 100 * folds.ci95});
  }
  document.chart("Chips a game, with the 95% band", line_chart({"risk factor"}, {"chips a game"}, {chips}));
  document.chart("Games won and folded, with 95% bands", line_chart({"risk factor"}, {"% of games", 0, 100}, shares));
}

Findings describe(const std::vector<SweepRow>& rows, const std::string& title) {
  Findings findings{.csv = "risk,games,wins,draws,losses,folds,chips_per_game,ci95\n"};
  Table table{{"risk", "wins", "draws", "losses", "folds", "win rate", "chips a game"}};
  for (const SweepRow& row : rows) {
    const Estimate chips = row.chips.estimate();
    table.add({fmt::format("{:.2f}", row.risk), with_commas(row.wins), with_commas(row.draws), with_commas(row.losses),
               with_commas(row.folds), percent_with_interval(row.win_rate()), with_interval(chips, 3)});
    findings.json["rows"].push_back({{"risk", row.risk},
                                     {"games", row.games()},
                                     {"wins", row.wins},
                                     {"draws", row.draws},
                                     {"losses", row.losses},
                                     {"folds", row.folds},
                                     {"chips_per_game", chips.mean},
                                     {"ci95", chips.ci95},
                                     {"win_rate", row.win_rate().mean},
                                     {"win_rate_ci95", row.win_rate().ci95}});
    findings.csv += fmt::format("{},{},{},{},{},{},{},{}\n", row.risk, row.games(), row.wins, row.draws, row.losses,
                                row.folds, chips.mean, csv_number(chips.ci95));
  }
  const SweepRow& peak = *std::ranges::max_element(rows, {}, [](const SweepRow& row) { return row.chips.sum; });
  const Estimate best = peak.chips.estimate();
  findings.json["best_risk"] = peak.risk;
  findings.document.heading(title);
  findings.document.paragraph(
      fmt::format("Every risk value plays the same {} deals. Intervals are 95%.", with_commas(peak.games())));
  findings.document.table(table);
  findings.document.paragraph(fmt::format("The peak is at risk {:g}, with {} chips a game: {} breaking even.",
                                          peak.risk, with_interval(best, 3),
                                          !best.significant() ? "no significant difference from"
                                          : best.mean > 0     ? "significantly better than"
                                                              : "significantly worse than"));
  add_charts(findings.document, rows);
  return findings;
}

Findings describe(const CrossTable& results, const SweepSettings& settings) {
  Findings findings{.json = {{"risks", settings.risks},
                             {"chips_per_game", matrix_json(results, &Estimate::mean)},
                             {"ci95", matrix_json(results, &Estimate::ci95)}},
                    .csv = "risk,opponent_risk,chips_per_game,ci95\n"};
  std::vector<std::string> names;
  for (std::size_t i = 0; i < results.size(); ++i) {
    names.push_back(fmt::format("{:g}", settings.risks[i]));
    for (std::size_t j = 0; j < results.size(); ++j) {
      findings.csv += fmt::format("{},{},{},{}\n", settings.risks[i], settings.risks[j], results[i][j].mean,
                                  csv_number(results[i][j].ci95));
    }
  }
  findings.document.heading(fmt::format("Every risk value against every other: {} deals from both seats",
                                        with_commas((settings.games + 1) / 2)));
  describe_cross_table(findings.document, names, results, "chips a game", 2);
  return findings;
}

void run(const Arguments& arguments) {
  arguments.exclude("round-robin", "opponent");
  const Output output(arguments);
  const std::string csv_path = output_path(arguments, "csv");
  const BotContext context = context_of(arguments);
  const ClusterMembership membership;
  Execution execution = interruptible_execution_of(arguments);
  execution.cluster = membership.cluster();
  SweepSettings settings{.rules = context.rules,
                         .profile = profile_of(arguments),
                         .games = arguments.integer("games", 1, max_count),
                         .seed = seed_of(arguments)};
  if (arguments.has("risk")) settings.risks = arguments.numbers("risk", 0, 1000);
  if (settings.risks.size() > max_risk_values)
    throw UsageError(fmt::format("--risk takes at most {} values", max_risk_values));
  const Player opponent = all_bots(arguments).player(arguments.text("opponent"), context);

  const Findings findings = arguments.has("round-robin")
                                ? describe(round_robin(settings, context.lookahead, execution), settings)
                                : describe(sweep(settings, context.lookahead, opponent, execution),
                                           fmt::format("Risk-factor sweep: AlphaPo with {}, against {}",
                                                       model_name(arguments), opponent.name));

  if (!execution.cluster.leads()) return;
  output.finish(findings.document, findings.json, [&] {
    if (!csv_path.empty()) write_file(csv_path, findings.csv);
  });
}

}  // namespace

Command sweep_command() {
  return {.name = "sweep",
          .summary = "play AlphaPo at a range of risk factors, on the same deals",
          .options = std::vector<Option>{{"risk", "R,R,...", "the risk values (default: 0.1 to 1.0 in steps of 0.1)"},
                                         {"games", "N", "games for each risk value", "200000"},
                                         {"opponent", "BOT", "who sits in the first seat", "call"},
                                         {"round-robin", "", "play every risk value against every other instead"},
                                         {"csv", "FILE", "also write the results as CSV"}} +
                     profile_options() + playing_options("continue-fold") + report_options(),
          .example = "--risk 0.1,0.5,0.8,1.0 --games 1000000",
          .run = run};
}

}  // namespace alphapo::app
