#include <filesystem>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/classifier_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/training/training.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/margin.h"

namespace alphapo::app {
namespace {

std::vector<std::string> notes_on(const Experiment& experiment, const PreparedData& data,
                                  std::vector<std::string> notes) {
  if (!experiment.source)
    notes.emplace_back("No --data was given, so these are 25,010 generated rows, dealt as UCI's were.");
  if (!std::ranges::equal(data.before, data.after, std::less_equal())) {
    notes.emplace_back(experiment.rebalances ? "The common classes were cut to fit --rows; raise it to use every row."
                                             : "Rows were left out at random to fit --rows.");
  }
  notes.emplace_back(
      "Each class is split 70/15/15 by unordered hand. Straight and royal flushes (40 hands in all) are too few for "
      "that: they are split by row, so their held-out hands also occur in training.");
  return notes;
}

TextTable data_table(const Experiment& experiment, const PreparedData& data) {
  TextTable table{
      {"class", "before", experiment.rebalances ? "rebalanced" : "used", "training", "validation", "held out"}};
  for (const std::string_view name : class_names) table.add({std::string(name)});
  table.add({"total"});
  for (const ByClass<std::int64_t>& counts : {data.before, data.after, count_classes(data.split.training),
                                              count_classes(data.split.validation), count_classes(data.split.test)}) {
    for (int c = 0; c < class_count; ++c) table.rows[c].push_back(with_commas(counts[c]));
    table.rows.back().push_back(with_commas(std::reduce(counts.begin(), counts.end())));
  }
  return table;
}

void add_training_charts(Document& document, const std::vector<TrainingPoint>& curve, const std::string& step) {
  std::vector<Series> losses{{"training"}, {"validation"}}, accuracies = losses;
  for (const TrainingPoint& point : curve) {
    const auto x = static_cast<double>(point.iteration);
    losses[0].points.push_back({x, point.training.loss});
    losses[1].points.push_back({x, point.validation.loss});
    accuracies[0].points.push_back({x, 100 * point.training.accuracy});
    accuracies[1].points.push_back({x, 100 * point.validation.accuracy});
  }
  document.chart("loss", "Loss", line_chart({step}, {.label = "mean cross-entropy", .logarithmic = true}, losses));
  document.chart("accuracy", "Accuracy", line_chart({step}, {"% of hands"}, accuracies));
}

Json history_json(const std::vector<TrainingPoint>& curve) {
  Json history = Json::array();
  for (const TrainingPoint& point : curve) {
    history.push_back({{"iteration", point.iteration},
                       {"train_loss", point.training.loss},
                       {"validation_loss", point.validation.loss},
                       {"train_accuracy", point.training.accuracy},
                       {"validation_accuracy", point.validation.accuracy}});
  }
  return history;
}

}  // namespace

void run_train(const Arguments& arguments) {
  const std::string& out = arguments.text("out");
  const Output output(arguments);
  Execution execution = execution_of(arguments);
  ExperimentReader reader;
  const Experiment experiment = reader.read(arguments);
  const TrainingOptions& options = experiment.options;
  const PreparedData data = prepare_data(experiment);

  execution.stop = catch_interrupts();
  const TrainingResult result = train_network(experiment, data.split, execution);
  execution.stop = nullptr;

  const std::string_view recipe = recipe_names[static_cast<int>(experiment.recipe)];
  const std::string_view optimizer = optimizer_names[static_cast<int>(options.optimizer)];
  const std::string source =
      experiment.source ? std::filesystem::path(arguments.text("data")).filename().string() : "generated";
  const std::int64_t rows = std::reduce(data.after.begin(), data.after.end());
  Metadata metadata{{"recipe", std::string(recipe)},
                    {"optimizer", std::string(optimizer)},
                    {"weight_decay", fmt::to_string(experiment.weight_decay())},
                    {"rebalanced", fmt::to_string(experiment.rebalances)},
                    {"seed", std::to_string(options.seed)},
                    {"data", source},
                    {"rows", std::to_string(rows)}};
  if (result.interrupted) metadata["interrupted"] = "true";
  const bool saved = attempt_output(arguments, [&] { Classifier(result.classifier.parameters(), metadata).save(out); });

  const ClassifierEvaluation held_out = evaluate_rows(network_scorer(result.held_out), data.split.test);
  const ConfusionMatrix all_hands = evaluate_all_hands(network_scorer(result.classifier), execution).confusion;
  const double least_margin = smallest_margin(result.classifier, execution);
  const bool claims_no_error = experiment.recipe == Recipe::exact && !result.interrupted;
  const bool verified = least_margin > required_margin / 2;  // the rest of the margin is for rounding

  Document document;
  const std::vector<std::string> notes = notes_on(experiment, data, reader.notes());
  document.heading("Data: " + source);
  for (const std::string& note : notes) document.paragraph(note);
  document.table(data_table(experiment, data));
  document.heading(
      fmt::format("Training: the {} recipe, with {} hidden units and {}", recipe, options.hidden, optimizer));
  const std::string step = takes_small_batches(options.optimizer) ? "epoch" : "iteration";
  const int steps = result.curve.empty() ? 0 : result.curve.back().iteration;
  document.paragraph(fmt::format("{} after {} {}s. The best network {}.",
                                 result.interrupted ? "Interrupted" : "Finished", steps, step,
                                 saved ? "is in " + out : "could not be saved"));
  document.paragraph(fmt::format("Over all {} hands it makes {} errors (accuracy {}).", with_commas(all_hands.total()),
                                 with_commas(all_hands.errors()), percent(all_hands.accuracy(), 4)));
  if (claims_no_error && verified) {
    document.paragraph(
        fmt::format("That is a verification, not a test: the last stage trained on every hand. The right "
                    "output leads by at least {:.2f} in logits. The held-out figures below are from before that stage.",
                    least_margin));
  }
  add_training_charts(document, result.curve, step);
  describe_evaluation(document, held_out, "the held-out split");

  Json json{{"recipe", recipe},
            {"hidden", options.hidden},
            {"optimizer", optimizer},
            {"weight_decay", experiment.weight_decay()},
            {"data", source},
            {"rows", rows},
            {"counts_before", data.before},
            {"counts_after", data.after},
            {"iterations", steps},
            {"interrupted", result.interrupted},
            {"test_accuracy", held_out.confusion.accuracy()},
            {"all_hands_errors", all_hands.errors()},
            {"all_hands_accuracy", all_hands.accuracy()},
            {"smallest_margin", least_margin},
            {"notes", notes},
            {"history", history_json(result.curve)}};
  json.update(evaluation_json(held_out));
  output.finish(document, json);
  if (claims_no_error && !verified)
    fail("the exact recipe did not get every hand safely right; try more hidden units, more rows or another seed");
}

}  // namespace alphapo::app
