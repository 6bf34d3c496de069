#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "alphapo/data/dataset.h"

/// The only code that touches LibTorch: a network of any input width, with 50 sigmoid units and 10 outputs, whose
/// parameters lie in one row as `Classifier` takes them.
namespace alphapo::torch_network {

/// Rows of inputs, with their classes.
struct Batch {
  int width = 0;
  std::vector<float> inputs;
  std::vector<std::int64_t> labels;
};

/// Adds a row of all 85 inputs.
void append_one_hot(Batch& batch, const Example& row);

/// Holds LibTorch and its BLAS to the calling thread. On layers this small their two thread pools only fight, so the
/// recipes spread whole batches over our own parallel loop instead.
void use_calling_thread_only();

std::vector<ByClass<float>> probabilities(std::span<const float> parameters, const Batch& batch);

/// The cross-entropy summed over the batch. Its gradient goes into `gradient`.
double loss_and_gradient(std::span<const float> parameters, const Batch& batch, std::span<float> gradient);

/// Mini-batch Adam on the mean cross-entropy.
class Adam {
 public:
  explicit Adam(std::span<const float> parameters);
  ~Adam();

  void step(const Batch& batch, double learning_rate);
  std::span<const float> parameters() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::torch_network
