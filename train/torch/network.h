#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

/// The only code that touches LibTorch: a network of any input width, with 50 sigmoid units and 10 outputs, whose
/// parameters lie in one row as `Classifier` takes them. It keeps to C++17, because Clang rejects LibTorch 1 as C++20.
namespace alphapo::torch_network {

inline constexpr int hidden_units = 50;
inline constexpr int outputs = 10;
using Outputs = std::array<float, outputs>;

/// Rows of inputs, with their classes.
struct Batch {
  int width = 0;
  std::vector<float> inputs;
  std::vector<std::int64_t> labels;
};

/// Holds LibTorch and its BLAS to the calling thread. On layers this small their two thread pools only fight, so the
/// recipes spread whole batches over our own parallel loop instead.
void use_calling_thread_only();

std::vector<Outputs> probabilities(const std::vector<float>& parameters, const Batch& batch);

/// The cross-entropy summed over the batch. Its gradient goes into `gradient`.
double loss_and_gradient(const std::vector<float>& parameters, const Batch& batch, std::vector<float>& gradient);

/// Mini-batch Adam on the mean cross-entropy.
class Adam {
 public:
  explicit Adam(const std::vector<float>& parameters);
  ~Adam();

  void step(const Batch& batch, double learning_rate);
  std::vector<float> parameters() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::torch_network
