#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/classifier_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/paper_report.h"
#include "alphapo/app/training/train_run.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::vector<std::string> notes_on(const TrainRequest& request, const PreparedData& data) {
  const Experiment& experiment = request.experiment;
  std::vector<std::string> notes = request.notes;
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

void add_data_section(Document& document, const TrainRequest& request, const PreparedData& data) {
  document.heading("Data: " + request.data_name);
  for (const std::string& note : notes_on(request, data)) document.paragraph(note);
  document.table(data_table(request.experiment, data));
}

void add_training_charts(Document& document, const std::vector<TrainingPoint>& curve, const std::string& step) {
  std::vector<Series> losses{{"training"}, {"validation"}};
  std::vector<Series> accuracies = losses;
  for (const TrainingPoint& point : curve) {
    const auto x = static_cast<double>(point.iteration);
    losses[0].points.push_back({x, point.training.loss});
    losses[1].points.push_back({x, point.validation.loss});
    accuracies[0].points.push_back({x, 100 * point.training.accuracy});
    accuracies[1].points.push_back({x, 100 * point.validation.accuracy});
  }
  document.chart("loss", "The network's loss as it trains (lower is better)",
                 line_chart({step}, {.label = "mean cross-entropy", .logarithmic = true}, losses));
  document.chart("accuracy", "The network's accuracy as it trains", line_chart({step}, {"% of hands"}, accuracies));
}

void add_training_section(Document& document, const TrainRequest& request, const TrainOutcome& outcome) {
  const TrainingOptions& options = request.experiment.options;
  document.heading(fmt::format("Training: the {} recipe, with {} hidden units and {}", request.recipe_name(),
                               options.hidden, request.optimizer_name()));

  const std::string step = takes_small_batches(options.optimizer) ? "epoch" : "iteration";
  const std::string ending = outcome.training.interrupted ? "Interrupted" : "Finished";
  const std::string place = outcome.saved ? "is in " + request.out : "could not be saved";
  document.paragraph(fmt::format("{} after {} {}s. The best network {}.", ending, outcome.iterations(), step, place));

  const ConfusionMatrix& all_hands = outcome.all_hands;
  document.paragraph(fmt::format("Over all {} hands it makes {} errors (accuracy {}).", with_commas(all_hands.total()),
                                 with_commas(all_hands.errors()), percent(all_hands.accuracy(), 4)));
  if (promises_no_error(request, outcome) && outcome.is_safely_right()) {
    document.paragraph(
        fmt::format("That is a verification, not a test: the last stage trained on every hand. The right "
                    "output leads by at least {:.2f} in logits. The held-out figures below are from before that stage.",
                    outcome.smallest_margin));
  }
  add_training_charts(document, outcome.training.curve, step);
}

Reproduction reproduction_of(const TrainRequest& request, const TrainOutcome& outcome) {
  const Experiment& experiment = request.experiment;
  const bool exact_recipe = experiment.recipe == Recipe::exact;
  std::string training(request.optimizer_name());
  if (experiment.options.optimizer == Optimizer::scg) training = "scaled conjugate gradient";
  if (exact_recipe) training += ", by the exact recipe";
  if (outcome.training.interrupted) training += ", interrupted";
  return {.test_accuracy = outcome.held_out.confusion.accuracy(),
          .test_hands = outcome.held_out.confusion.total(),
          .all_hands_accuracy = outcome.all_hands.accuracy(),
          .rows = outcome.rows(),
          .rebalanced = experiment.rebalances,
          .hidden = experiment.options.hidden,
          .training = training,
          .exact_recipe = exact_recipe};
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

Document describe_training(const TrainRequest& request, const TrainOutcome& outcome) {
  Document document;
  document.preface(compare_with_paper(reproduction_of(request, outcome)));
  add_data_section(document, request, outcome.data);
  add_training_section(document, request, outcome);
  describe_evaluation(document, outcome.held_out, "the held-out split");
  return document;
}

Json training_json(const TrainRequest& request, const TrainOutcome& outcome) {
  Json json{{"recipe", request.recipe_name()},
            {"hidden", request.experiment.options.hidden},
            {"optimizer", request.optimizer_name()},
            {"weight_decay", request.experiment.weight_decay()},
            {"data", request.data_name},
            {"rows", outcome.rows()},
            {"counts_before", outcome.data.before},
            {"counts_after", outcome.data.after},
            {"iterations", outcome.iterations()},
            {"interrupted", outcome.training.interrupted},
            {"test_accuracy", outcome.held_out.confusion.accuracy()},
            {"all_hands_errors", outcome.all_hands.errors()},
            {"all_hands_accuracy", outcome.all_hands.accuracy()},
            {"smallest_margin", outcome.smallest_margin},
            {"notes", notes_on(request, outcome.data)},
            {"history", history_json(outcome.training.curve)}};
  json.update(evaluation_json(outcome.held_out));
  return json;
}

}  // namespace alphapo::app
