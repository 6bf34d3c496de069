#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/data/dataset.h"
#include "alphapo/model/classifier.h"

namespace alphapo::inline train {

enum class Recipe { paper, exact };
inline constexpr std::array<std::string_view, 2> recipe_names{"paper", "exact"};

/// Scaled conjugate gradient and L-BFGS see the whole training split in each iteration. For Adam and SGD, which see a
/// small batch at a time, an iteration is one pass over the split.
enum class Optimizer { scg, adam, sgd, lbfgs };
inline constexpr std::array<std::string_view, 4> optimizer_names{"scg", "adam", "sgd", "lbfgs"};

constexpr bool takes_small_batches(Optimizer optimizer) {
  return optimizer == Optimizer::adam || optimizer == Optimizer::sgd;
}

struct TrainingOptions {
  std::uint64_t seed = 1;
  int iterations = 0;  ///< the most that are run; 0 for a number that suits the recipe and the optimiser
  int hidden = Classifier::hidden_units;
  Optimizer optimizer = Optimizer::scg;  ///< for the paper's recipe; the exact one uses Adam
  /// The loss gains half of this times the sum of the squared parameters. The default is the recipe's.
  std::optional<double> weight_decay;
};

/// Without it, the paper's network learns the training split by heart.
inline constexpr double paper_weight_decay = 1e-5;
/// The exact recipe wants the right logit to lead by this much. Float rounding is less than a thousandth of it.
inline constexpr float required_margin = 1;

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

/// All the weights are free. It keeps the network with the lowest loss on the validation split.
TrainingResult train_paper_recipe(const Split& split, const TrainingOptions& options, const Execution& execution = {});

/// The five card positions share their weights. Adam fits the training split, then every hand that is still wrong or
/// close, until none is. If that does not come about, it returns the network that came nearest.
TrainingResult train_exact_recipe(const Split& split, const TrainingOptions& options, const Execution& execution = {});

}  // namespace alphapo::inline train
