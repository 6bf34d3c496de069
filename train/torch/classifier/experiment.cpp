#include "alphapo/train/torch/classifier/experiment.h"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/base/random.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline train {
namespace {

Dataset at_most(Dataset rows, std::int64_t count, std::uint64_t seed) {
  Rng(seed, stream::dataset_rebalance).shuffle(rows);
  rows.resize(std::min(std::ssize(rows), count));
  return rows;
}

struct Trial {
  double test_accuracy = 0;
  ConfusionMatrix all_hands;
  double seconds = 0;
};

Trial run_trial(const Experiment& experiment, const Execution& execution) {
  const Split split = prepare_data(experiment).split;
  const Stopwatch stopwatch;
  const TrainingResult result = train_network(experiment, split, execution);
  const double seconds = stopwatch.seconds();
  if (result.interrupted) throw Interrupted();
  return {evaluate_rows(network_scorer(result.held_out), split.test).confusion.accuracy(),
          evaluate_all_hands(network_scorer(result.classifier), quietly(execution)).confusion, seconds};
}

void add(AblationRow& row, const Trial& trial) {
  row.test_accuracy.add(trial.test_accuracy);
  row.all_hands_accuracy.add(trial.all_hands.accuracy());
  row.macro_f1.add(trial.all_hands.macro_f1());
  for (int c = 0; c < class_count; ++c) row.f1[c].add(trial.all_hands.f1(c));
  row.seconds.add(trial.seconds);
}

/// One bar for trials that run side by side.
class SharedProgress {
 public:
  SharedProgress(const Execution& execution, std::int64_t trials) : execution_(execution), fractions_(trials) {}

  void report(std::int64_t trial, double fraction) {
    const std::lock_guard lock(mutex_);
    if (fraction <= fractions_[trial]) return;  // a recipe's second stage counts from zero again
    total_ += fraction - std::exchange(fractions_[trial], fraction);
    execution_.report({"ablating", total_ / static_cast<double>(fractions_.size()),
                       fmt::format("{} networks in all", fractions_.size())});
  }

 private:
  const Execution& execution_;
  std::mutex mutex_;
  std::vector<double> fractions_;
  double total_ = 0;
};

}  // namespace

PreparedData prepare_data(const Experiment& experiment) {
  const std::uint64_t seed = experiment.options.seed;
  const Dataset source = experiment.source ? *experiment.source : generate_uci_like(seed);
  const Dataset rows = experiment.rebalances ? rebalance(source, experiment.rows.value_or(paper_rows), seed)
                                             : at_most(source, experiment.rows.value_or(std::ssize(source)), seed);
  return {count_classes(source), count_classes(rows), split_by_hand(rows, seed)};
}

TrainingResult train_network(const Experiment& experiment, const Split& split, const Execution& execution) {
  const auto recipe = experiment.recipe == Recipe::exact ? train_exact_recipe : train_paper_recipe;
  return recipe(split, experiment.options, execution);
}

std::vector<AblationRow> ablate(const std::vector<Experiment>& experiments, int seeds, const Execution& execution) {
  if (experiments.empty() || seeds < 1) fail("an ablation needs an experiment and a seed");
  const std::int64_t count = std::ssize(experiments) * seeds;
  // Whole networks spread over the cores best. Only cores that are left over go to the inside of each.
  const int threads_each = static_cast<int>(Blocks{execution.thread_count(), count}.count());
  std::vector<std::optional<Trial>> trials(count);
  SharedProgress progress(execution, count);
  try {
    parallel_for(count, quietly(execution), "", [&](std::int64_t trial, int) {
      Experiment experiment = experiments[trial / seeds];
      experiment.options.seed += trial % seeds;
      const auto on_progress = [&](const Progress& own) { progress.report(trial, own.fraction); };
      trials[trial] = run_trial(experiment, {threads_each, on_progress, execution.stop});
      progress.report(trial, 1);
    });
  } catch (const Interrupted&) {  // the finished rows are the result
  }

  std::vector<AblationRow> rows;
  for (std::size_t experiment = 0; experiment < experiments.size(); ++experiment) {
    AblationRow row{experiment};
    for (const std::optional<Trial>& trial : std::span(trials).subspan(experiment * seeds, seeds)) {
      if (trial) add(row, *trial);
    }
    if (row.seconds.count == seeds) rows.push_back(row);
  }
  return rows;
}

}  // namespace alphapo::inline train
