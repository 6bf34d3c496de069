#include <filesystem>

#include <fmt/format.h>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/report/output.h"
#include "alphapo/app/training/train_run.h"
#include "alphapo/app/training/training.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/eval/margin.h"

namespace alphapo::app {
namespace {

TrainRequest train_request_of(const Arguments& arguments) {
  TrainRequest request{.data_name = "generated", .out = arguments.text("out")};
  ExperimentReader reader;
  request.experiment = reader.read(arguments);
  request.notes = reader.notes();
  if (arguments.has("data")) request.data_name = std::filesystem::path(arguments.text("data")).filename().string();
  return request;
}

/// Ctrl-C ends the training, and the command goes on with the best network so far.
TrainingResult train_until_interrupted(const Experiment& experiment, const Split& split, Execution execution) {
  execution.stop = catch_interrupts();
  return train_network(experiment, split, execution);
}

void save_classifier(const TrainRequest& request, const TrainOutcome& outcome) {
  const Experiment& experiment = request.experiment;
  Metadata metadata{{"recipe", std::string(request.recipe_name())},
                    {"optimizer", std::string(request.optimizer_name())},
                    {"weight_decay", fmt::to_string(experiment.weight_decay())},
                    {"rebalanced", fmt::to_string(experiment.rebalances)},
                    {"seed", std::to_string(experiment.options.seed)},
                    {"data", request.data_name},
                    {"rows", std::to_string(outcome.rows())}};
  if (outcome.training.interrupted) metadata["interrupted"] = "true";
  Classifier(outcome.training.classifier.parameters(), metadata).save(request.out);
}

void measure_classifier(TrainOutcome& outcome, Execution execution) {
  execution.stop = nullptr;  // an interrupted training is measured too
  const TrainingResult& training = outcome.training;
  outcome.held_out = evaluate_rows(network_scorer(training.held_out), outcome.data.split.test);
  outcome.all_hands = evaluate_all_hands(network_scorer(training.classifier), execution).confusion;
  outcome.smallest_margin = smallest_margin(training.classifier, execution);
}

/// The network is saved before it is measured, so that nothing which happens then can lose it.
TrainOutcome carry_out(const TrainRequest& request, const Execution& execution, const Arguments& arguments) {
  PreparedData data = prepare_data(request.experiment);
  TrainingResult training = train_until_interrupted(request.experiment, data.split, execution);
  TrainOutcome outcome{.data = std::move(data), .training = std::move(training)};
  outcome.saved = attempt_output(arguments, [&] { save_classifier(request, outcome); });
  measure_classifier(outcome, execution);
  return outcome;
}

}  // namespace

void run_train(const Arguments& arguments) {
  const Output output(arguments);
  const Execution execution = execution_of(arguments);
  const TrainRequest request = train_request_of(arguments);

  const TrainOutcome outcome = carry_out(request, execution, arguments);

  output.finish(describe_training(request, outcome), training_json(request, outcome));
  if (promises_no_error(request, outcome) && !outcome.is_safely_right())
    fail("the exact recipe did not get every hand safely right; try more hidden units, more rows or another seed");
}

}  // namespace alphapo::app
