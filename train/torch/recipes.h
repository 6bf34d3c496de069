#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/data/dataset.h"
#include "alphapo/model/classifier.h"

namespace alphapo {

struct TrainingOptions {
  std::uint64_t seed = 1;
  int iterations = 0;  ///< the most iterations (paper) or the epochs (exact); 0 for the recipe's own number
};

/// The mean cross-entropy and the accuracy on some rows.
struct Fit {
  double loss = 0;
  double accuracy = 0;
};

struct TrainingPoint {
  int iteration = 0;
  Fit training;
  Fit validation;
};

struct TrainingResult {
  Classifier classifier;
  /// The last network that had seen the training split only. Held-out figures must come from this one.
  Classifier held_out;
  std::vector<TrainingPoint> curve;
  bool interrupted = false;  ///< `Execution::stop` was raised, and `classifier` is the best one so far
};

/// All 4,810 weights free, by scaled conjugate gradient with a little weight decay, stopping on the validation split.
TrainingResult train_paper_recipe(const Split& split, const TrainingOptions& options, const Execution& execution = {});

/// The five card positions share their weights. Adam fits the training split, then every hand that is still wrong or
/// close, until none is. Throws if that does not come about.
TrainingResult train_exact_recipe(const Split& split, const TrainingOptions& options, const Execution& execution = {});

}  // namespace alphapo
