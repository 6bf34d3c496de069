#include <algorithm>

#include "alphapo/base/internal/parallel.h"
#include "alphapo/poker/internal/streams.h"
#include "alphapo/train/internal/scaled_conjugate_gradient.h"
#include "alphapo/train/torch/one_hot.h"
#include "alphapo/train/torch/training_log.h"

namespace alphapo {
namespace {

using torch_network::Batch;

constexpr int default_iterations = 1500;
constexpr int iterations_between_checks = 10;
constexpr int patience = 200;             // iterations without a lower validation loss
constexpr double weight_decay = 1e-5;     // without it the network learns the training split by heart
constexpr double curvature_probe = 1e-2;  // far above the rounding of float32 gradients

/// The rows as one-hot inputs, in batches that fit the second-level cache.
std::vector<Batch> encode(const Dataset& rows) {
  constexpr std::size_t batch_rows = 1024;
  std::vector<Batch> batches;
  for (const Example& row : rows) {
    if (batches.empty() || batches.back().labels.size() == batch_rows) batches.push_back({.width = Classifier::inputs});
    append_one_hot(batches.back(), row);
  }
  return batches;
}

std::vector<float> to_floats(const std::vector<double>& point) { return {point.begin(), point.end()}; }

/// The mean cross-entropy over `rows`, plus the weight decay.
ScaledConjugateGradient::Objective full_batch_loss(const Dataset& rows, int threads) {
  return [batches = encode(rows), count = static_cast<double>(rows.size()), threads](const std::vector<double>& point,
                                                                                     std::vector<double>& gradient) {
    const std::vector<float> parameters = to_floats(point);
    std::vector<std::vector<float>> gradients(batches.size(), std::vector<float>(point.size()));
    std::vector<double> losses(batches.size());
    parallel_for(std::ssize(batches), {.threads = threads}, "", [&](std::int64_t batch, int) {
      losses[batch] = torch_network::loss_and_gradient(parameters, batches[batch], gradients[batch]);
    });
    double loss = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
      loss += weight_decay / 2 * point[i] * point[i];
      gradient[i] = weight_decay * point[i];
    }
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
      loss += losses[batch] / count;
      for (std::size_t i = 0; i < point.size(); ++i) gradient[i] += gradients[batch][i] / count;
    }
    return loss;
  };
}

}  // namespace

TrainingResult train_paper_recipe(const Split& split, const TrainingOptions& options, const Execution& execution) {
  torch_network::use_calling_thread_only();
  Rng rng(options.seed, stream::training);
  const std::vector<float> start = initial_parameters(Classifier::inputs, 0.1, rng);
  TrainingLog log(split, execution, Classifier(start));
  ScaledConjugateGradient optimizer(full_batch_loss(split.training, execution.threads), {start.begin(), start.end()},
                                    curvature_probe);

  const int last = options.iterations > 0 ? options.iterations : default_iterations;
  for (int iteration = 1; iteration - log.best_iteration() <= patience; ++iteration) {
    const bool done = !optimizer.step() || iteration == last || execution.stopped();
    if (done || iteration % iterations_between_checks == 0) {
      log.record(iteration, static_cast<double>(iteration) / last, Classifier(to_floats(optimizer.point())));
    }
    if (done) break;
  }
  return log.result();
}

}  // namespace alphapo
