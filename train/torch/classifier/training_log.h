#pragma once

#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/train/torch/classifier/recipes.h"

namespace alphapo::inline train {

/// Random parameters for a network of this size, whose first-layer weights have deviation `spread`.
std::vector<float> initial_parameters(int inputs, int units, double spread, Rng& rng);

/// The rows in a batch of Adam or SGD.
inline constexpr int small_batch_rows = 256;

/// The share of its peak that the learning rate has when `fraction_done` of the epochs are over: a cosine from 1 to
/// 0.1.
double learning_rate_share(double fraction_done);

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

}  // namespace alphapo::inline train
