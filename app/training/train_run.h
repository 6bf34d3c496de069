#pragma once

#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/train/torch/classifier/experiment.h"

/// One run of the command `train`: what was asked, what came of it, and how that is shown.
namespace alphapo::app {

struct TrainRequest {
  Experiment experiment;
  std::string data_name;           ///< the file's, without its folder, or "generated"
  std::vector<std::string> notes;  ///< from reading that file
  std::string out;                 ///< the path of the network

  std::string_view recipe_name() const { return recipe_names[static_cast<int>(experiment.recipe)]; }
  std::string_view optimizer_name() const { return optimizer_names[static_cast<int>(experiment.options.optimizer)]; }
};

struct TrainOutcome {
  PreparedData data;
  TrainingResult training;
  bool saved = false;
  ClassifierEvaluation held_out;
  ConfusionMatrix all_hands;
  double smallest_margin = 0;  ///< by which the right output leads, over all hands

  std::int64_t rows() const { return std::reduce(data.after.begin(), data.after.end()); }
  int iterations() const { return training.curve.empty() ? 0 : training.curve.back().iteration; }
  /// The other half of the margin is for rounding.
  bool is_safely_right() const { return smallest_margin > required_margin / 2; }
};

/// The exact recipe does, unless it was interrupted.
inline bool promises_no_error(const TrainRequest& request, const TrainOutcome& outcome) {
  return request.experiment.recipe == Recipe::exact && !outcome.training.interrupted;
}

Document describe_training(const TrainRequest& request, const TrainOutcome& outcome);
Json training_json(const TrainRequest& request, const TrainOutcome& outcome);

}  // namespace alphapo::app
