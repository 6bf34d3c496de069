#pragma once

#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/train/torch/recipes.h"

namespace alphapo {

/// Random parameters for a network with `inputs` inputs, whose first-layer weights have deviation `spread`.
std::vector<float> initial_parameters(int inputs, double spread, Rng& rng);

/// Follows a recipe: records its curve, reports its progress, and keeps the network with the lowest validation loss.
class TrainingLog {
 public:
  TrainingLog(const Split& split, const Execution& execution, Classifier start);

  void record(int iteration, double fraction_done, const Classifier& classifier);
  int best_iteration() const { return best_iteration_; }
  TrainingResult result() const;

 private:
  const Split& split_;
  const Execution& execution_;
  std::vector<TrainingPoint> curve_;
  Classifier best_;
  int best_iteration_ = 0;
  double best_loss_;
};

}  // namespace alphapo
