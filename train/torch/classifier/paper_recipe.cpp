#include <algorithm>

#include <Eigen/Core>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/classifier/one_hot.h"
#include "alphapo/train/torch/classifier/scaled_conjugate_gradient.h"
#include "alphapo/train/torch/classifier/training_log.h"

namespace alphapo::inline train {
namespace {

using torch_network::Batch;
using torch_network::BatchOptimizer;

constexpr double initial_spread = 0.1;

// For the optimisers that see the whole split at once.
constexpr int default_iterations = 1500;
constexpr int iterations_between_checks = 10;
constexpr int patience = 200;                    // iterations without a lower validation loss
constexpr double curvature_probe = 1e-2;         // far above the rounding of float32 gradients
constexpr std::size_t cached_batch_rows = 1024;  // so that a batch fits the second-level cache

// For those that see small batches.
constexpr int default_epochs = 400;
constexpr double adam_peak_rate = 0.01;
constexpr double sgd_peak_rate = 0.5;

/// The rows as one-hot inputs.
std::vector<Batch> encode(const Dataset& rows, std::size_t batch_rows) {
  std::vector<Batch> batches;
  for (const Example& row : rows) {
    if (batches.empty() || batches.back().labels.size() == batch_rows) batches.push_back({.width = Classifier::inputs});
    append_one_hot(batches.back(), row);
  }
  return batches;
}

std::vector<float> to_floats(const std::vector<double>& point) { return {point.begin(), point.end()}; }

/// The mean cross-entropy over some rows, plus the weight decay.
class FullBatchLoss {
 public:
  FullBatchLoss(const Dataset& rows, double weight_decay, int threads)
      : batches_(encode(rows, cached_batch_rows)),
        rows_(static_cast<double>(rows.size())),
        weight_decay_(weight_decay),
        threads_(threads) {}

  double operator()(const std::vector<double>& point, std::vector<double>& gradient) const {
    const std::vector<float> parameters = to_floats(point);
    std::vector<std::vector<float>> gradients(batches_.size(), std::vector<float>(point.size()));
    std::vector<double> losses(batches_.size());
    parallel_for(std::ssize(batches_), {.threads = threads_}, "", [&](std::int64_t batch, int) {
      losses[batch] = torch_network::loss_and_gradient(parameters, batches_[batch], gradients[batch]);
    });

    // The batches are added up in their own order, so the threads change nothing.
    const auto weights = Eigen::VectorXd::Map(point.data(), std::ssize(point));
    auto total = Eigen::VectorXd::Map(gradient.data(), weights.size());
    double loss = weight_decay_ / 2 * weights.squaredNorm();
    total = weight_decay_ * weights;
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
      loss += losses[batch] / rows_;
      total += Eigen::VectorXf::Map(gradients[batch].data(), weights.size()).cast<double>() / rows_;
    }
    return loss;
  }

 private:
  std::vector<Batch> batches_;
  double rows_;
  double weight_decay_;
  int threads_;
};

/// One run of the recipe, with a method for each kind of optimiser.
class PaperTraining {
 public:
  PaperTraining(const Split& split, const TrainingOptions& options, const Execution& execution)
      : rows_(split.training),
        options_(options),
        execution_(execution),
        weight_decay_(options.weight_decay.value_or(paper_weight_decay)),
        rng_(options.seed, stream::training),
        start_(initial_parameters(Classifier::inputs, options.hidden, initial_spread, rng_)),
        log_(split, execution, Classifier(start_)) {}

  TrainingResult run() {
    switch (options_.optimizer) {
      case Optimizer::scg: run_scaled_conjugate_gradient(); break;
      case Optimizer::lbfgs: run_lbfgs(); break;
      case Optimizer::adam: run_epochs(BatchOptimizer::adam, adam_peak_rate); break;
      case Optimizer::sgd: run_epochs(BatchOptimizer::sgd_with_momentum, sgd_peak_rate); break;
    }
    return log_.result();
  }

 private:
  FullBatchLoss loss() const { return {rows_, weight_decay_, execution_.threads}; }
  int last_iteration(int usual) const { return options_.iterations > 0 ? options_.iterations : usual; }

  /// Logs the network after `iteration`. Returns whether a full-batch optimiser should go on.
  bool check(int iteration, const std::vector<double>& point) {
    const int last = last_iteration(default_iterations);
    log_.record(iteration, static_cast<double>(iteration) / last, Classifier(to_floats(point)));
    return iteration < last && iteration - log_.best_iteration() < patience && !execution_.stopped();
  }

  void run_scaled_conjugate_gradient() {
    ScaledConjugateGradient optimizer(loss(), {start_.begin(), start_.end()}, curvature_probe);
    for (int iteration = 1;; ++iteration) {
      const bool stuck = !optimizer.step();
      const bool last = stuck || iteration == last_iteration(default_iterations) || execution_.stopped();
      if (!last && iteration % iterations_between_checks != 0) continue;
      if (!check(iteration, optimizer.point()) || stuck) return;
    }
  }

  void run_lbfgs() {
    torch_network::Lbfgs optimizer(loss(), {start_.begin(), start_.end()});
    for (int iteration = 0;;) {
      const int count = std::min(iterations_between_checks, last_iteration(default_iterations) - iteration);
      const bool stuck = !optimizer.iterate(count);
      iteration += count;
      if (!check(iteration, optimizer.point()) || stuck) return;
    }
  }

  /// The learning rate falls toward the last epoch, where most of the gain comes, so this never stops early.
  void run_epochs(BatchOptimizer::Kind kind, double peak_rate) {
    BatchOptimizer optimizer(kind, start_, weight_decay_);
    Dataset rows = rows_;
    const int epochs = last_iteration(default_epochs);
    for (int epoch = 1; epoch <= epochs && !execution_.stopped(); ++epoch) {
      const double fraction_done = static_cast<double>(epoch) / epochs;
      rng_.shuffle(rows);
      for (const Batch& batch : encode(rows, small_batch_rows))
        optimizer.step(batch, peak_rate * learning_rate_share(fraction_done));
      log_.record(epoch, fraction_done, Classifier(optimizer.parameters()));
    }
  }

  const Dataset& rows_;
  const TrainingOptions& options_;
  const Execution& execution_;
  double weight_decay_;
  Rng rng_;
  std::vector<float> start_;
  TrainingLog log_;
};

}  // namespace

TrainingResult train_paper_recipe(const Split& split, const TrainingOptions& options, const Execution& execution) {
  torch_network::use_calling_thread_only();
  return PaperTraining(split, options, execution).run();
}

}  // namespace alphapo::inline train
