#include "alphapo/app/report/sweep_report.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/report/cross_table.h"
#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

void add_charts(Document& document, std::vector<SweepRow> rows) {
  std::ranges::sort(rows, {}, &SweepRow::risk);
  Series chips{.markers = true};
  Series behind{.markers = true};
  Series swings{.markers = true};
  std::vector<Series> shares{{"wins", {}, true}, {"folds", {}, true}};
  for (const SweepRow& row : rows) {
    const Estimate folds = estimate_share(row.folds, row.games());
    chips.points.push_back({row.risk, row.chips.mean(), row.chips_a_game.ci95});
    behind.points.push_back({row.risk, row.behind_best.mean, row.behind_best.ci95});
    swings.points.push_back({row.risk, row.swing});
    shares[0].points.push_back({row.risk, 100 * row.win_rate().mean, 100 * row.win_rate().ci95});
    shares[1].points.push_back({row.risk, 100 * folds.mean, 100 * folds.ci95});
  }
  document.chart("sweep-chips", "Chips won a game at each risk factor, with the 95% band",
                 line_chart({"risk factor"}, {"chips a game"}, {chips}));
  document.chart("sweep-outcomes", "Games won and folded at each risk factor, with 95% bands",
                 line_chart({"risk factor"}, {"% of games", 0, 100}, shares));
  document.chart("sweep-behind", "Chips behind the top-scoring risk factor, with the paired 95% band",
                 line_chart({"risk factor"}, {"chips a game behind the peak"}, {behind}));
  document.chart("sweep-swings", "Standard deviation of one game's chips at each risk factor",
                 line_chart({"risk factor"}, {"chips"}, {swings}));
}

/// Says "best" only of a risk value that the paired differences separate from all the others.
std::string conclusion(const SweepResult& result) {
  const SweepRow& peak = result.rows[result.best];
  const Estimate chips = peak.chips_a_game;
  std::string text =
      fmt::format("The peak is at risk {:g}, with {} chips a game: ", peak.risk, with_interval(chips, 3));
  if (!chips.significant()) {
    text += "no significant difference from breaking even.";
  } else {
    text += fmt::format("significantly {} than breaking even.", chips.mean > 0 ? "better" : "worse");
  }
  if (result.rows.size() == 1) return text;
  if (result.best_stands_out()) return text + " It is the best value: each of the others is significantly behind it.";
  std::vector<std::string> close;
  for (const SweepRow& row : result.rows) {
    if (&row != &peak && !row.behind_best.significant()) close.push_back(fmt::format("{:g}", row.risk));
  }
  return fmt::format("{} These games cannot separate it from {}.", text, join_choices(close));
}

Json row_json(const SweepRow& row) {
  return {{"risk", row.risk},
          {"games", row.games()},
          {"wins", row.wins},
          {"draws", row.draws},
          {"losses", row.losses},
          {"folds", row.folds},
          {"chips_per_game", row.chips.mean()},
          {"ci95", row.chips_a_game.ci95},
          {"swing", row.swing},
          {"win_rate", row.win_rate().mean},
          {"win_rate_ci95", row.win_rate().ci95},
          {"behind_best", row.behind_best.mean},
          {"behind_best_ci95", row.behind_best.ci95}};
}

}  // namespace

SweepReport describe_sweep(const SweepResult& result, const SweepSettings& settings, const std::string& title) {
  // Released scripts may read the CSV by position, so the paired differences are in the JSON and the figures' CSV.
  SweepReport report{.csv = "risk,games,wins,draws,losses,folds,chips_per_game,ci95\n", .failure = result.failure};
  TextTable table{{"risk", "wins", "draws", "losses", "folds", "win rate", "swing", "chips a game", "behind the peak"}};
  const SweepRow& peak = result.rows[result.best];
  for (const SweepRow& row : result.rows) {
    const Estimate chips = row.chips_a_game;
    const std::string risk = fmt::format("{:g}", row.risk);
    table.add({risk, with_commas(row.wins), with_commas(row.draws), with_commas(row.losses), with_commas(row.folds),
               percent_with_interval(row.win_rate()), fixed(row.swing, 2), with_interval(chips, 3),
               &row == &peak ? "." : fixed(row.behind_best.mean, 3) + " ± " + fixed(row.behind_best.ci95, 3)});
    report.json["rows"].push_back(row_json(row));
    report.csv += fmt::format("{},{},{},{},{},{},{},{}\n", row.risk, row.games(), row.wins, row.draws, row.losses,
                              row.folds, chips.mean, csv_number(chips.ci95));
  }
  report.json.update({{"best_risk", peak.risk},
                      {"best_stands_out", result.best_stands_out()},
                      {"both_seats", settings.both_seats},
                      {"interrupted", result.interrupted}});

  Document& document = report.document;
  document.heading(title);
  document.paragraph(fmt::format(
      "Every risk value plays the same {} deals{}. Intervals are 95%, and the last column compares the values deal by "
      "deal. The swing is the standard deviation of one game's chips.",
      with_commas(static_cast<std::int64_t>(peak.chips.count)), settings.both_seats ? ", each from both seats" : ""));
  document.table(table);
  document.paragraph(conclusion(result));
  if (!settings.both_seats) {
    document.paragraph(
        "The bot sat in the second seat only, so these figures include what that seat is worth against this opponent. "
        "--both-seats takes that out.");
  }
  add_charts(document, result.rows);
  return report;
}

SweepReport describe_round_robin(const RoundRobinResult& result, const SweepSettings& settings) {
  const CrossTable& chips = result.chips;
  SweepReport report{.json = {{"risks", settings.risks},
                              {"chips_per_game", matrix_json(chips, &Estimate::mean)},
                              {"ci95", matrix_json(chips, &Estimate::ci95)},
                              {"deals", result.deals},
                              {"interrupted", result.interrupted}},
                     .csv = "risk,opponent_risk,chips_per_game,ci95\n"};
  if (result.interrupted) report.failure = "interrupted";
  std::vector<std::string> names;
  for (std::size_t i = 0; i < chips.size(); ++i) {
    names.push_back(fmt::format("{:g}", settings.risks[i]));
    for (std::size_t j = 0; j < chips.size(); ++j) {
      report.csv += csv_line({csv_number(settings.risks[i]), csv_number(settings.risks[j]),
                              csv_number(chips[i][j].mean), csv_number(chips[i][j].ci95)});
    }
  }
  report.document.heading(
      fmt::format("Every risk value against every other: {} deals from both seats", with_commas(result.deals)));
  describe_cross_table(report.document, names, chips, "chips a game", 2);
  return report;
}

}  // namespace alphapo::app
