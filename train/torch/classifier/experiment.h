#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "alphapo/base/statistics.h"
#include "alphapo/train/torch/classifier/recipes.h"

/// From a file's rows to a trained classifier: once, or over many settings and seeds.
namespace alphapo::inline train {

/// The size of the paper's rebalanced data.
inline constexpr std::int64_t paper_rows = 70'000;

struct Experiment {
  std::shared_ptr<const Dataset> source;  ///< none for rows dealt as UCI's were
  bool rebalances = true;
  /// The size of the rebalanced data, by default the paper's. Without rebalancing, the most rows of the source to use.
  std::optional<std::int64_t> rows;
  Recipe recipe = Recipe::paper;
  TrainingOptions options;

  double weight_decay() const {
    return options.weight_decay.value_or(recipe == Recipe::paper ? paper_weight_decay : 0);
  }
};

struct PreparedData {
  ByClass<std::int64_t> before{};  ///< the source's rows in each class
  ByClass<std::int64_t> after{};   ///< those that were split
  Split split;
};

PreparedData prepare_data(const Experiment& experiment);

TrainingResult train_network(const Experiment& experiment, const Split& split, const Execution& execution = {});

/// How one experiment fared. Each sample has one value for each seed.
struct AblationRow {
  std::size_t experiment = 0;  ///< its place in the list
  Moments test_accuracy;
  Moments all_hands_accuracy;
  Moments macro_f1;     ///< over all hands
  ByClass<Moments> f1;  ///< the same
  Moments seconds;      ///< of training
};

/// Trains each experiment `seeds` times, from its own seed upward. A seed picks the drawn hands, the split and the
/// first weights. When stopped, it returns the rows whose seeds had all finished.
std::vector<AblationRow> ablate(const std::vector<Experiment>& experiments, int seeds, const Execution& execution = {});

}  // namespace alphapo::inline train
