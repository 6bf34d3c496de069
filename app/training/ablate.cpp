#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/csv.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/training/training.h"
#include "alphapo/app/training/variations.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr int max_seeds = 1000;

Json setting_json(const Option& option, const std::string& value) {
  if (option.value.empty()) return value == "true";
  if (option.name == "data") return value;
  if (const std::optional<std::int64_t> whole = parse_integer(value)) return *whole;
  if (const std::optional<double> number = parse_number(value)) return *number;
  return value;
}

/// A row's numbers under their JSON keys, which are the CSV's columns too.
std::vector<std::pair<std::string, double>> numbers_of(const AblationRow& row) {
  return {{"test_accuracy", row.test_accuracy.mean()},
          {"test_accuracy_ci95", row.test_accuracy.estimate().ci95},
          {"all_hands_accuracy", row.all_hands_accuracy.mean()},
          {"ci95", row.all_hands_accuracy.estimate().ci95},
          {"macro_f1", row.macro_f1.mean()},
          {"macro_f1_ci95", row.macro_f1.estimate().ci95},
          {"seconds", row.seconds.mean()}};
}

Json rows_json(const Variations& variations, const std::vector<AblationRow>& rows) {
  Json list = Json::array();
  for (const AblationRow& row : rows) {
    Json& entry = list.emplace_back();
    for (std::size_t i = 0; i < variations.varied.size(); ++i) {
      const Option& option = variations.varied[i];
      entry["settings"][option.name] = setting_json(option, variations.combinations[row.experiment].values[i]);
    }
    for (const auto& [key, number] : numbers_of(row)) entry[key] = number;
    for (const Moments& f1 : row.f1) {
      entry["f1"].push_back(f1.mean());
      entry["f1_ci95"].push_back(f1.estimate().ci95);
    }
  }
  return list;
}

std::string rows_csv(const Variations& variations, const std::vector<AblationRow>& rows) {
  std::vector<std::string> header;
  for (const Option& option : variations.varied) header.push_back(option.name);
  for (const auto& [key, number] : numbers_of({})) header.push_back(key);
  std::string csv = csv_line(header);
  for (const AblationRow& row : rows) {
    std::vector<std::string> cells;
    for (const std::string& value : variations.combinations[row.experiment].values) cells.push_back(csv_text(value));
    for (const auto& [key, number] : numbers_of(row)) cells.push_back(csv_number(number));
    csv += csv_line(cells);
  }
  return csv;
}

TextTable rows_table(const Variations& variations, const std::vector<AblationRow>& rows) {
  TextTable table;
  for (const Option& option : variations.varied) table.header.push_back(option.name);
  table.header.insert(table.header.end(), {"held-out accuracy", "on all hands", "macro F1", "seconds"});
  for (const AblationRow& row : rows) {
    std::vector<std::string> cells = variations.combinations[row.experiment].values;
    cells.push_back(percent_with_interval(row.test_accuracy.estimate()));
    cells.push_back(percent_with_interval(row.all_hands_accuracy.estimate()));
    cells.push_back(fixed(row.macro_f1.mean(), 3) + " ± " + fixed(row.macro_f1.estimate().ci95, 3));
    cells.push_back(fixed(row.seconds.mean(), 1));
    table.add(cells);
  }
  return table;
}

/// Shows errors rather than accuracies, which would crowd together just below 100%.
Chart error_chart(const Variations& variations, const std::vector<AblationRow>& rows) {
  std::vector<NamedEstimate> errors;
  for (const AblationRow& row : rows) {
    std::vector<std::string> settings;
    for (std::size_t i = 0; i < variations.varied.size(); ++i)
      settings.push_back(variations.varied[i].name + "=" + variations.combinations[row.experiment].values[i]);
    const Estimate accuracy = row.all_hands_accuracy.estimate();
    errors.push_back({join(settings, ", "), Estimate{1 - accuracy.mean, accuracy.ci95}.scaled(100)});
  }
  const auto [fewest, most] =
      std::ranges::minmax(errors, {}, [](const NamedEstimate& row) { return row.estimate.mean; });
  const bool far_apart = fewest.estimate.mean > 0 && most.estimate.mean > 10 * fewest.estimate.mean;
  return interval_chart({.label = "% of all hands wrong", .logarithmic = far_apart}, errors);
}

}  // namespace

std::vector<NamedFile> varied_data_files(const Arguments& arguments) {
  std::set<std::string> paths;
  for (const Combination& combination : variations_of(arguments).combinations) {
    if (combination.arguments.has("data") && !arguments.has("data")) paths.insert(combination.arguments.text("data"));
  }
  std::vector<NamedFile> files;
  for (const std::string& path : paths) files.push_back({"--vary data", path});
  return files;
}

void run_ablate(const Arguments& arguments) {
  const Output output(arguments);
  const int seeds = static_cast<int>(arguments.integer("seeds", 1, max_seeds));
  const Variations variations = variations_of(arguments);
  ExperimentReader reader;
  std::vector<Experiment> experiments;
  for (const Combination& combination : variations.combinations)
    experiments.push_back(reader.read(combination.arguments));
  for (const std::string& note : reader.notes()) warn(arguments, note);

  const std::vector<AblationRow> rows = ablate(experiments, seeds, interruptible_execution_of(arguments));

  if (rows.empty()) fail("interrupted before any row had finished");
  const bool interrupted = rows.size() < experiments.size();
  Document document;
  document.heading(fmt::format("Ablation: {} combinations, with {} seeds each", rows.size(), seeds));
  document.paragraph(
      "Each figure is the mean over the seeds, with its 95% interval. The held-out split has the mix of classes that "
      "the network was trained on, and all 2,598,960 hands have the natural one. Macro F1 is over all hands, and "
      "weighs each class equally.");
  document.table(rows_table(variations, rows));
  document.chart("ablation", "Errors on all hands, with 95% intervals over the seeds", error_chart(variations, rows));
  const Json json{{"seeds", seeds}, {"interrupted", interrupted}, {"rows", rows_json(variations, rows)}};
  if (arguments.has("csv"))
    attempt_output(arguments, [&] { write_file(arguments.text("csv"), rows_csv(variations, rows)); });
  output.finish(document, json);
  if (interrupted) fail("interrupted; the {} finished rows of {} are kept", rows.size(), experiments.size());
}

}  // namespace alphapo::app
